import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import {
  button,
  cli,
  cliMap,
  download,
  hasFragment,
  hasValue,
  isFirefox,
  launch,
  openFile,
  pageTests,
  root,
  shows,
  type,
} from "./support.mjs";

const test = await pageTests();
const markup = `<img src=x onerror="throw 1"> it's $(a) & b=c #`;
const presets = readdirSync(join(root, "presets")).map((file) => file.replace(".json", ""));
const presetRecipe = (name) => JSON.parse(readFileSync(join(root, `presets/${name}.json`)));

async function copied(page, name) {
  const snippet = page.getByRole("group", { name });
  if (isFirefox) return snippet.getByRole("textbox").inputValue(); // It asks before a paste.
  await button(snippet, "Copy").click();
  await button(snippet, "Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test(
  "the link, the command and the recipe each give the same map",
  { at: "#seed=1" },
  async (page) => {
    const [crypt, keep, temple] = ["crypt", "keep", "temple"].map(presetRecipe);
    crypt.layout.prefabs[0].legend.B.tag = markup;
    crypt.passes[2].count = 1;
    delete crypt.layout.density;
    delete keep.layout.shapes;
    temple.passes.pop();
    const recipes = [
      { ...crypt, seed: markup, depth: 2 },
      { ...keep, seed: "-9223372036854775808", height: 50 },
      { ...temple, seed: -3, require: ["rooms>=2"] },
      { seed: 4, layout: { kind: "classic", connect_all: false } },
      {
        seed: 5,
        width: 31,
        layout: { loops: true },
        passes: [{ kind: "populate", table: [{ kind: "true" }] }],
      },
    ];
    const env = { PATH: `${join(root, "build")}:${process.env.PATH}` };

    for (const recipe of recipes) {
      const map = cliMap("-", JSON.stringify(recipe));
      await openFile(page, "recipe.json", `\ufeff// Mine.\r\n${JSON.stringify(recipe)}\r\n`);
      await shows(page, map);
      await hasValue(page, page.getByLabel("Seed", { exact: true }), String(recipe.seed));

      await button(page, "Share").click();
      const command = `${await copied(page, "Command line")} --format json`;
      assert.deepEqual(JSON.parse(execFileSync("sh", ["-c", command], { env })), map, command);
      assert.deepEqual(cliMap("-", await copied(page, "Recipe")), map);
      const link = await copied(page, "Link");
      await hasFragment(page, new URL(link).hash);
      await page.goto("about:blank");
      await page.goto(link);
      await shows(page, map);
    }
  },
);

test("a preset's link is its name", { at: "#seed=1" }, async (page) => {
  for (const name of presets) {
    await page.getByRole("region", { name: "Presets" }).getByRole("button", { name }).click();
    await hasFragment(page, `#preset=${name}&seed=1&depth=0`);
  }
});

test("every download has the program's bytes", { at: "#preset=cellar&seed=3" }, async (page) => {
  await button(page, "Download").click();
  await page.getByLabel("Tile size").fill("16");
  const formats = await page.getByRole("radio").evaluateAll((all) => all.map(({ value }) => value));
  const listed = /One of ([a-z, ]+)\. Without/.exec(
    String(cli(["generate", "--help"])).replaceAll(/\s+/g, " "),
  );
  assert.deepEqual(formats, listed[1].split(", "));

  for (const format of formats) {
    await page.locator(`input[value=${format}]`).check();
    const { name, bytes } = await download(page, button(page, `Save ${format}`));
    const files = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };

    const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
    const options = `--format ${format} --tile-size 16 --style ${["png", "svg"].includes(format) ? "ink" : "plain"}`;
    cli([
      "generate",
      ...`--preset cellar --seed 3 ${options}`.split(" "),
      "-o",
      join(folder, name.replace(/\.zip$/, "")),
    ]);
    assert.deepEqual(Object.keys(files).sort(), readdirSync(folder).sort());
    for (const [file, contents] of Object.entries(files)) {
      assert.ok(readFileSync(join(folder, file)).equals(contents), `${format}: ${file}`);
    }
    rmSync(folder, { recursive: true });
  }
});

test(
  "a saved map opens with its recipe, and an edited one as it is",
  { at: "#seed=1" },
  async (page) => {
    const map = cliMap("--preset keep --seed 12");
    await openFile(page, "keep.json", JSON.stringify(map));
    await shows(page, map);
    await hasFragment(page, "#preset=keep&seed=12");

    // No checksum covers a role.
    map.rooms[0].role = "shop";
    await openFile(page, "renamed.json", JSON.stringify(map));
    await hasFragment(page, "#your-own-map");

    map.markers.push({ x: map.exit[0], y: map.exit[1], kind: "note", tag: markup });
    await openFile(page, "edited.json", JSON.stringify(map));
    await page.getByRole("region", { name: "Contents" }).getByText(markup).waitFor();
    assert.ok(await button(page, "Share").isDisabled());

    await openFile(page, "drawn.txt", "#######\r\n#<.#.>#\r\n#######\r\n");
    await page.getByText("Exit out of reach").waitFor();
    await openFile(page, "split.txt", "#######\n#<.>#.#\n#######\n");
    await page.getByText("The map is in 2 parts").waitFor();

    const dragon = JSON.stringify(cliMap("--preset keep --seed dragon"));
    await openFile(page, "map-dragon.json", dragon);
    await hasFragment(page, "#preset=keep&seed=dragon");
  },
);

test(
  "a bad link or file is explained, as text",
  { at: `#${new URLSearchParams({ preset: markup })}` },
  async (page) => {
    const complains = (text) => page.getByRole("alert").getByText(text).waitFor();
    await complains(`there is no preset called "${markup}"`);
    const kept = { checksum: await page.locator("#checksum").innerText() };

    for (const [fragment, complaint] of [
      ["layout.densty=1", "density"],
      ["preset=crypt&passes.9.count=1", "no entry 9"],
      ["preset=crypt&passes.length=1", "no entry length"],
      ["__proto__.width=9", "__proto__"],
      ["passes=7", "passes"],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), fragment);
      await complains(complaint);
      await hasFragment(page, `#${fragment}`);
    }
    await openFile(page, `${markup}.json`, '{"width": 80,,}');
    await complains(`${markup}.json cannot be opened`);
    await complains("line 1");
    await openFile(page, "empty.txt", "");
    await complains("empty.txt cannot be opened");
    await openFile(page, "map.png", cli("generate --seed 1 --format png".split(" ")));
    await complains(/cannot be opened: .*(PNG|picture)/);
    await shows(page, kept);
    assert.equal(await page.locator("img").count(), 1);
  },
);

test(
  "a handout keeps its secrets, and is one file only",
  { at: "#preset=crypt&seed=1234" },
  async (page) => {
    await button(page, "Download").click();
    await page.getByLabel("Tile size").fill("8");
    await page.getByRole("combobox", { name: "View" }).selectOption("Player");
    assert.equal((await download(page, button(page, "Save png"))).name, "handout.png");
    await page.locator("input[value=json]").check();
    const { name, bytes } = await download(page, button(page, "Save json"));
    assert.equal(name, "map-1234.json");
    assert.deepEqual(JSON.parse(bytes), cliMap("--preset crypt --seed 1234"));

    await page.locator("input[value=uvtt]").check();
    await page.getByAltText("A preview of the file").waitFor();

    await page.locator("input[value=tmx]").check();
    for (const [typed, stem] of [
      ["Château/2", "Chateau_2"],
      [" ", "map-1234"],
    ]) {
      await type(page.getByRole("dialog").getByLabel("Name"), typed);
      const files = unzipSync((await download(page, button(page, "Save tmx"))).bytes);
      assert.deepEqual(Object.keys(files), [`${stem}.tmx`, `${stem}.tileset.png`]);
    }
  },
);

test("typing a title draws the picture once", { at: "#preset=cellar&seed=1" }, async (page) => {
  await page.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    window.titles = [];
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === "export") window.titles.push(message.argumentList[2].value.title);
      post.call(this, message, ...rest);
    };
  });
  await button(page, "Download").click();
  await page.getByAltText("A preview of the file").waitFor();
  const title = "The Sunken Cellar of Velm";
  await type(page.getByLabel("Title"), title);
  await download(page, button(page, "Save png"));
  const titles = await page.evaluate(() => window.titles);
  assert.equal(titles.filter((each) => each === title).length, 1);
  assert.ok(titles.length < title.length / 2, String(titles));
});

test("a recipe opens as an editor saves it", { at: "#seed=1" }, async (page) => {
  await openFile(page, "r.json", '\ufeff// My level\r\n{"seed": "dragon", "width": 40}\r\n');
  await shows(page, cliMap("--seed dragon --set width=40"));
  await hasFragment(page, "#seed=dragon&width=40");
});

test("maps of other tools open, with the files that they name", { at: "#seed=1" }, async (page) => {
  for (const format of ["tmx", "tmj", "ldtk", "csv"]) {
    const file = cli(`generate --preset cellar --seed ${format} --format ${format}`.split(" "));
    await openFile(page, `level.${format}`, file);
    await shows(page, JSON.parse(cli(["convert", "-", "--format", "json"], file)));
  }
  const rows = ["#####", "+...+", "#...#", "#####"];
  const withRoom = (room) =>
    JSON.stringify({ seed: 3, layout: { kind: "halls", prefabs: [{ name: "den", ...room }] } });
  await openFile(page, "den.txt", rows.join("\r\n"), "r.json", withRoom({ file: "rooms/den.txt" }));
  await shows(page, cliMap("-", withRoom({ rows })));

  const floors = cli("generate --preset adventure --seed 1 --format ldtk".split(" "));
  await openFile(page, "floors.ldtk", floors);
  const level = JSON.parse(floors).levels[1].identifier;
  await type(page.getByRole("alert").getByLabel("Level"), `${level}\n`);
  await shows(page, cliMap("--preset adventure --seed 1 --depth 1"));
});

test("the playground works as one file on disk", { at: "#seed=1" }, async () => {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  const file = join(folder, "playground.html");
  copyFileSync(join(root, "build/dist/undercroft-playground.html"), file);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(file)}#preset=keep&seed=4`);
    await shows(page, cliMap("--preset keep --seed 4"));
    await button(page, "Next seed").click();
    await shows(page, cliMap("--preset keep --seed 5"));
    await button(page, "Play").click();
    await page.getByText("Find the stairs down.").waitFor();
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
});
