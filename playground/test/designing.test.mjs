import assert from "node:assert/strict";
import {
  button,
  cli,
  cliMap,
  drag,
  group,
  number,
  openFile,
  pageTests,
  part,
  pixelOf,
  savedMap,
  settled,
  shows,
  tap,
  type,
} from "./support.mjs";

const test = await pageTests();

async function middleOf(thing) {
  const { x, y, width, height } = await thing.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a flow is drawn, and the level follows", { at: "#seed=5" }, async (page) => {
  await page.getByLabel("Kind").selectOption("flow");
  const flow = part(page, "Flow");
  const room = (id) => button(flow, `Room ${id}`);
  const handle = (id) => middleOf(room(id).locator(".handle"));

  const [x, y] = await handle("gate");
  await drag(page, [x, y], [x - 30, y + 70]);
  await type(flow.getByLabel("Id"), "cache\n");
  await drag(page, await handle("cache"), await middleOf(room("hall")));
  await flow.getByRole("switch", { name: "One way" }).check();
  await tap(page, await middleOf(button(flow, "Link from gate to cache")));
  await button(flow, "Lock it").click();

  const map = await savedMap(page);
  const links = map.recipe.layout.links.slice(3);
  assert.deepEqual(
    links.map(({ from, to, lock, one_way }) => [from, to, lock, one_way]),
    [
      ["gate", "cache", "red", false],
      ["cache", "hall", "", true],
    ],
  );
  assert.ok(map.doors.some(({ key }) => key === "red") && map.doors.some(({ one_way }) => one_way));

  const den = map.rooms.find(({ node }) => node === "den");
  await page.mouse.move(...(await pixelOf(page, map, den.center)).map(Math.round));
  await flow.locator("[data-lit=true]", { hasText: "den" }).waitFor();

  await tap(page, await middleOf(room("den")));
  await flow.getByLabel("Keys").fill("");
  await tap(page, await middleOf(room("throne")));
  await type(flow.getByLabel("Keys"), "gold");
  await flow.locator("[data-blamed=true]", { hasText: "throne" }).waitFor();
  assert.equal(await flow.locator("[data-blamed=true]").count(), 1);
});

test("a level of cycles opens as a flow", { at: "#preset=catacombs&seed=3" }, async (page) => {
  const { flow } = cliMap("--preset catacombs --seed 3");
  await button(page, "Edit as a flow").click();
  await button(part(page, "Flow"), `Room ${flow.rooms.at(-1).id}`).waitFor();
  const nodes = (await savedMap(page)).rooms.flatMap(({ node }) => node ?? []);
  assert.deepEqual(nodes.sort(), flow.rooms.map(({ id }) => id).sort());
});

test(
  "a room is painted, kept, and used in another recipe",
  { at: "#seed=5&layout.kind=halls" },
  async (page) => {
    await button(page, "Draw a room").click();
    const vault = group(page, "Vault 1");
    await button(vault, "Water").click();
    const canvas = vault.getByRole("img", { name: "The room" });
    await canvas.scrollIntoViewIfNeeded();
    const box = await canvas.boundingBox();
    // The room is 9 tiles wide, with 2 to spare on each side.
    const cell = (x, y) => [
      box.x + ((x + 2.5) * box.width) / 13,
      box.y + ((y + 2.5) * box.width) / 13,
    ];
    await drag(page, cell(2, 3), cell(6, 3));
    await button(vault, "Keep in your library").click();

    await button(page, "Cellar").click();
    await page.reload();
    await page.getByLabel("Kind").first().selectOption("halls");
    await button(page, "Add vault 1 from your library").click();
    const map = await savedMap(page);
    assert.equal(map.recipe.layout.prefabs.at(-1).rows[3], "+.~~~~~.+");
    assert.equal(
      map.terrain_grid.flat().filter((index) => map.terrains[index]?.name === "water").length,
      5,
    );
  },
);

test("a part is rerolled, or kept", { at: "#preset=keep&seed=1" }, async (page) => {
  const before = cliMap("--preset keep --seed 1");
  const rerolled = async (flags) => {
    await page.getByText("remake only the part").waitFor();
    const seed = await page.getByLabel("Seed", { exact: true }).inputValue();
    const words = `reroll - ${flags} --seed ${seed} --format json`.split(" ");
    await shows(page, JSON.parse(cli(words, JSON.stringify(before))));
    await button(page, "Undo").click();
    await shows(page, before);
  };
  await button(page, "Select").click();
  await drag(page, await pixelOf(page, before, [0, 0]), await pixelOf(page, before, [34, 43]));
  await button(page, "Reroll it").click();
  await rerolled("--area 0,0,35,44");

  for (const room of [0, 2])
    await tap(page, await pixelOf(page, before, before.rooms[room].center));
  await group(page, "Selection").getByText("2 rooms").waitFor();
  await button(page, "Keep it").click();
  await rerolled("--rooms 1,3 --keep");
});

test("the map is painted, and proved again", { at: "#preset=forge&seed=3" }, async (page) => {
  const before = cliMap("--preset forge --seed 3");
  const { width, height } = before;
  const stroke = async (brush, from, to) => {
    await button(group(page, "Brush"), brush).click();
    await drag(page, await pixelOf(page, before, from), await pixelOf(page, before, to));
  };
  await button(page, "Paint").click();
  const column = Math.floor((before.entrance[0] + before.exit[0]) / 2);
  await stroke("Wall", [column, 0], [column, height - 1]);
  await page.locator(".verdict.doubtful").waitFor();
  await button(page, "Undo").click();
  await shows(page, before);

  // Every brush, across rooms, props, doors and terrain.
  const brushes = await group(page, "Brush").getByRole("button").allInnerTexts();
  for (const [index, brush] of brushes.entries()) {
    const checksum = await page.locator("#checksum").innerText();
    await stroke(brush.trim(), [1, 3 + 3 * index], [width - 2, 3 + 3 * index]);
    await page.locator("#checksum", { hasNotText: checksum }).or(page.getByRole("alert")).waitFor();
    assert.deepEqual(await page.getByRole("alert").allInnerTexts(), [], brush);
  }
  const { grid, exit } = await savedMap(page);
  assert.deepEqual([grid[3][9], grid[6][9], grid[9][9]], [0, 1, 2]);
  assert.deepEqual(exit, [width - 2, 3 * brushes.length]);
});

test("a sheet of tables fills the booklet", { at: "#preset=adventure&seed=3" }, async (page) => {
  await button(page, "Inked").click();
  await page.getByAltText("A preview of the file").waitFor();
  await button(page, "Booklet").click();
  for (const title of ["The Salt Mine", "The <b>Sugar</b> Mine"]) {
    await openFile(page, "tables.csv", `\ufefftable;text\r\ntitle;${title}\r\n`);
    const heading = () =>
      document.querySelector("iframe")?.contentDocument.querySelector("h1")?.textContent;
    await page.waitForFunction(`(${heading})() === ${JSON.stringify(title)}`);
  }
  await page.evaluate(
    () => (document.querySelector("iframe").contentWindow.print = () => (window.printed = true)),
  );
  await button(page, "Print").click();
  assert.ok(await page.evaluate(() => window.printed));

  await type(number(page, "Floors"), "12");
  await settled(page);
  assert.equal((await savedMap(page)).recipe.floors.length, 12);
});

test("an endless world is panned", { at: "#preset=underworld&seed=3" }, async (page) => {
  await page.getByRole("switch", { name: "Endless" }).check();
  await shows(page, cliMap("--preset underworld --seed 3 --chunk 0,0"));
  const map = page.getByRole("application");
  for (let i = 0; i < 40; i++) await map.press("Shift+ArrowRight");
  const tooltip = page.getByRole("tooltip");
  await tooltip.getByText("Chunk 5, 0").waitFor();
  const [, x, y] = /x (\d+), y (\d+)/.exec(await tooltip.innerText());
  const { grid } = cliMap("--preset underworld --seed 3 --chunk 5,0");
  for (let step = 0; step < 12; step++) {
    await tooltip.getByText(`x ${Number(x) + step}, y ${y}`).waitFor();
    assert.equal((await tooltip.innerText()).startsWith("Rock"), grid[y][Number(x) + step] === 1);
    await map.press("ArrowRight");
  }
});
