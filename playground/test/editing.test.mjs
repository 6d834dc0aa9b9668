import assert from "node:assert/strict";
import {
  back,
  button,
  cliMap,
  drag,
  group,
  hasFragment,
  hasValue,
  isFirefox,
  noDoubleClicks,
  number,
  pageTests,
  part,
  pixelOf,
  shows,
  tap,
  type,
} from "./support.mjs";

const test = await pageTests();

test("the map follows the controls, and Back undoes", { at: "#seed=5" }, async (page) => {
  await shows(page, cliMap("--seed 5"));
  await page.getByLabel("Kind").selectOption("caves");
  await shows(page, cliMap("--seed 5 --layout caves"));
  await back(page);
  await shows(page, cliMap("--seed 5"));

  await page.getByRole("switch", { name: "Loops" }).check();
  await number(page, "Width").fill("61");
  await page.getByLabel("Seed", { exact: true }).fill("dragon");
  await shows(page, cliMap("--seed dragon --size 61x50 --loops"));

  const slider = page.getByRole("slider", { name: "Density" });
  await slider.hover();
  await page.mouse.down();
  await page.mouse.move(900, 400, { steps: 4 });
  await shows(page, cliMap("--seed dragon --size 61x50 --loops --density 1"));
  await page.mouse.up();
  await slider.press("ArrowLeft");
  await shows(page, cliMap("--seed dragon --size 61x50 --loops --density 0.99"));

  await button(page, "Keep").click();
  await button(page, "Floor below").click();
  await shows(page, cliMap("--seed dragon --preset keep --depth 1"));
});

test(
  "passes are added, changed and removed, and a room is drawn",
  { at: "#seed=5&layout.kind=halls" },
  async (page) => {
    const recipe = { seed: 5, layout: { kind: "halls" } };
    const showsRecipe = () => shows(page, cliMap("-", JSON.stringify(recipe)));

    await button(page, "Add locks").click();
    await number(group(page, "Locks"), "Count").fill("1");
    await button(page, "Add doors").click();
    recipe.passes = [{ kind: "doors" }, { kind: "locks", count: 1 }];
    await showsRecipe();
    await button(page, "Remove Doors").click();
    recipe.passes.shift();
    await showsRecipe();

    await button(page, "Add populate").click();
    await button(page, "Treasure").click();
    await number(group(page, "Treasure"), "Weight").fill("9");
    const monsters = { kind: "monster", weight: 3, min_distance: 10, spacing: 3 };
    recipe.passes.push({
      kind: "populate",
      table: [monsters, { kind: "treasure", weight: 9, spacing: 3 }],
    });
    await showsRecipe();

    await button(page, "Draw a room").click();
    const rows = ["#####", "+.$.#", "#...+", "#####"];
    await page.getByRole("textbox", { name: "Rows" }).fill(rows.join("\n"));
    await group(page, "Vault 1").getByRole("alert").getByText("$").waitFor();
    await button(group(page, "Vault 1"), "Add a character").click();
    recipe.layout.prefabs = [
      { name: "vault 1", role: "treasure", rows, legend: { $: { kind: "treasure" } } },
    ];
    await showsRecipe();
  },
);

test(
  "a bad value has its error beside it, and the last good map stays",
  { at: "#seed=5" },
  async (page) => {
    const density = number(page, "Density");
    for (const [text, complaint] of [
      ["1.5", "1.5 is outside 0..1"],
      ["", "number"],
    ]) {
      await density.fill(text);
      await page
        .locator(".field", { has: density })
        .getByRole("alert")
        .getByText(complaint)
        .waitFor();
      assert.equal(await density.getAttribute("aria-invalid"), "true");
      await shows(page, cliMap("--seed 5"));
    }
    await button(page, "Revert").click();
    await part(page, "Layout").getByRole("alert").waitFor({ state: "detached" });
    assert.equal(await density.inputValue(), "0.5");
  },
);

test(
  "a huge map shows progress, leaves the page alive and can be cancelled",
  { at: "#seed=5" },
  async (page) => {
    // No map meets this condition, so the job is still trying when it is cancelled.
    await page.evaluate(
      () => (location.hash = 'preset=crypt&seed=5&width=2048&height=2048&require=["rooms=1"]'),
    );
    await page.getByText("million units of work").waitFor();
    await button(page, "Distance").click();
    await button(page, "Cancel").click();
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    assert.equal(await number(page, "Width").inputValue(), "80");
    await shows(page, cliMap("--seed 5"));
    await hasFragment(page, "#seed=5");

    await number(page, "Width").fill("2048");
    await number(page, "Height").fill("2048");
    await shows(page, cliMap("--seed 5 --size 2048x2048"));
  },
);

test(
  "the map can be inspected, moved and overlaid",
  { at: "#preset=crypt&seed=7" },
  async (page) => {
    const map = cliMap("--preset crypt --seed 7");
    const canvas = page.getByRole("application");
    const tooltip = page.getByRole("tooltip");
    const picture = () =>
      canvas.evaluate(async (element) => {
        await new Promise(requestAnimationFrame);
        return element.toDataURL();
      });

    const pictures = new Set([await picture()]);
    for (const [overlay, key] of [
      ["Distance", " steps"],
      ["Lock zones", "3 zones"],
    ]) {
      await button(page, overlay).click();
      await page.locator(".key", { hasText: key }).waitFor();
      pictures.add(await picture());
    }
    await button(page, "Walkthrough").click();
    await page.locator(".key").waitFor({ state: "detached" });
    assert.equal(pictures.add(await picture()).size, 4);

    await button(page, "Distance").click();
    await page.getByRole("button", { name: "Leave by the exit" }).click();
    const [x, y] = map.exit;
    await tooltip.getByText(`${map.stats.path_length} steps from the entrance`).waitFor();
    assert.match(await tooltip.innerText(), new RegExp(`throne\nRole: boss.*x ${x}, y ${y}`, "s"));

    // The exit is now in the middle, at 20 pixels a tile.
    const box = await canvas.boundingBox();
    const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
    await drag(page, [middleX, middleY], [middleX + 20, middleY]);
    await page.mouse.move(middleX, middleY);
    await tooltip.getByText(`x ${x - 1}, y ${y}`).waitFor();
    await canvas.press("ArrowRight");
    await tooltip.getByText(`x ${x}, y ${y}`).waitFor();
    for (let i = 0; i < 4; i++) await canvas.press("+");
    await page.mouse.move(middleX + 70, middleY + 60);
    await tooltip.getByText(`x ${x}, y ${y + 1}`).waitFor();

    const statistic = part(page, "Statistics")
      .locator("div", { hasText: "Path length" })
      .locator("dd");
    assert.equal(await statistic.innerText(), String(map.stats.path_length));

    await button(page, "Browse seeds").click();
    const ninth = cliMap("--preset crypt --seed 9");
    await page.getByRole("button", { name: `Seed 9 ${ninth.stats.rooms} rooms` }).click();
    await shows(page, ninth);
  },
);

test(
  "a pass that does not suit a new layout can be dropped",
  { at: "#preset=crypt&seed=7" },
  async (page) => {
    await page.getByLabel("Kind").selectOption("maze");
    await group(page, "Populate").getByRole("alert").waitFor();
    await button(page, "Remove the pass").click();
    await shows(page, cliMap("--preset crypt --seed 7 --layout maze --set passes.3=null"));
  },
);

test("what is typed is never silently changed", { at: "#preset=crypt&seed=7" }, async (page) => {
  await button(page, "Locks").click();
  await type(number(group(page, "Locks"), "Count"), "2-4");
  await page
    .getByRole("status")
    .getByText(/^Passes › Locks › Count: .*2-4/)
    .waitFor();
  assert.equal(await button(page, "Remove the pass").count(), 0);
  await button(page, "Revert").click();

  await type(number(part(page, "Layout"), "Density").first(), "0,7");
  await shows(page, cliMap("--preset crypt --seed 7 --density 0.7"));

  await button(page, "Add a character").click();
  await button(page, "Add a character").click();
  await type(page.getByLabel("Character of Treasure").last(), "73");
  await hasValue(page, page.getByLabel("Character of Treasure").last(), "3");
});

test(
  "each pass and each new row works as it is added",
  { at: "#seed=5&layout.kind=halls" },
  async (page) => {
    const kinds = [
      "stock",
      "locks",
      "terrain",
      "populate",
      "doors",
      "winding",
      "furnish",
      "shortcuts",
    ];
    for (const kind of kinds) await button(page, `Add ${kind}`).click();
    for (const kind of ["Stock", "Terrain", "Populate", "Furnish"])
      await button(group(page, kind), "Add a row").click();
    await button(page, "Share").click();
    const recipe = await page.getByRole("textbox", { name: "Recipe" }).inputValue();
    assert.equal(JSON.parse(recipe).passes.length, kinds.length);
    await shows(page, cliMap("-", recipe));
  },
);

test(
  "a double click reaches only one control",
  { at: "#preset=crypt&seed=7", skip: noDoubleClicks },
  async (page) => {
    await button(page, "Remove Shortcuts").dblclick();
    await shows(page, cliMap("--preset crypt --seed 7 --set passes.0=null"));
    assert.equal(await group(page, "Doors").count(), 1);
  },
);

test(
  "a tap or the keyboard describes the tile that is meant",
  { at: "#preset=crypt&seed=7&width=160&height=100" },
  async (page) => {
    const map = cliMap("--preset crypt --seed 7 --size 160x100");
    const key = map.markers.find(({ kind }) => kind === "key");
    const [x, y] = await pixelOf(page, map, [key.x, key.y]);
    await tap(page, [x + 4, y]);
    const tooltip = page.getByRole("tooltip");
    await tooltip.getByText(`Key: ${key.tag}`).waitFor();

    await page.mouse.move(...(await pixelOf(page, map, [3, 0])).map(Math.round));
    for (const column of [2, 1, 0, 0]) {
      await page.keyboard.press("ArrowLeft");
      await tooltip.getByText(`x ${column}, y 0`).waitFor();
    }
    await tooltip.getByText("Rock").waitFor();
    await part(page, "Statistics")
      .getByText(String(map.stats.floor_share), { exact: true })
      .waitFor();
    await part(page, "Contents").getByText("Red lock").waitFor();
  },
);

test(
  "a small screen has room for the map and the seed",
  { at: "#preset=crypt&seed=7" },
  async (page) => {
    await button(page, "Distance").click();
    for (const [width, height] of [
      [667, 375],
      [390, 844],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      const [left] = await pixelOf(page, { width: 80, height: 50 }, [0, 0]);
      const [right, bottom] = await pixelOf(page, { width: 80, height: 50 }, [79, 49]);
      assert.ok(right - left > (width > 320 ? 250 : 180), `${right - left} at ${width}`);
      assert.ok((await page.locator(".key").boundingBox()).y > bottom);
      assert.ok((await page.getByLabel("Seed", { exact: true }).boundingBox()).width >= 50);
    }
  },
);

// Playwright cannot make Firefox a phone.
const phone = {
  viewport: { width: 360, height: 700 },
  isMobile: true,
  hasTouch: true,
  skip: isFirefox,
};

test("everything fits a phone", { at: "#preset=cellar&seed=1", ...phone }, async (page) => {
  const assertFits = async () => {
    const outside = await page
      .locator("button:not(.views *), .views, input, select, textarea, canvas")
      .evaluateAll((all) =>
        all
          .filter(
            (one) =>
              one.getBoundingClientRect().left < 0 || one.getBoundingClientRect().right > 360,
          )
          .map((one) => one.outerHTML),
      );
    assert.deepEqual(outside, []);
  };
  await assertFits();
  for (const name of ["Download", "Share", "Browse seeds"]) {
    await button(page, name).tap();
    await page.getByRole("dialog").waitFor();
    await assertFits();
    await button(page, "Close").tap();
  }
  await button(page, "Details").tap();
  await page.locator("#checksum").waitFor();
  await button(page, "Play").tap();
  for (const way of ["North", "South"]) await button(page, way).tap();
  await group(page, "Belongings")
    .getByText(/1 step$|2 steps/)
    .waitFor();
  await assertFits();
});
