import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { button, cli, cliMap, download, openFile, pageTests, root, shows } from "./support.mjs";

const test = await pageTests();
const markup = `<img src=x onerror="throw 1"> it's $(a) & b=c #`;
const presets = readdirSync(join(root, "presets")).map((file) => file.replace(".json", ""));
const presetRecipe = (name) => JSON.parse(readFileSync(join(root, `presets/${name}.json`)));

async function copied(page, name) {
  const snippet = page.getByRole("group", { name });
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
      await openFile(page, "recipe.json", `\ufeff${JSON.stringify(recipe)}\r\n`);
      await shows(page, map);
      await page.getByLabel("Seed", { exact: true }).fill(String(recipe.seed));
      await page.waitForURL(
        ({ hash }) => new URLSearchParams(hash.slice(1)).get("seed") === String(recipe.seed),
      );

      await button(page, "Share").click();
      const command = `${await copied(page, "Command line")} --format json`;
      assert.deepEqual(JSON.parse(execFileSync("sh", ["-c", command], { env })), map, command);
      assert.deepEqual(cliMap("-", await copied(page, "Recipe")), map);
      await page.waitForURL(await copied(page, "Link").then((link) => (url) => url.href === link));
      await page.reload();
      await shows(page, map);
    }
  },
);

test("a preset's link is its name", { at: "#seed=1" }, async (page) => {
  for (const name of presets) {
    await page.getByRole("button", { name }).click();
    await page.waitForURL(`**/#preset=${name}&seed=1`);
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
    await page.waitForURL("**/#preset=keep&seed=12");

    map.markers.push({ x: map.exit[0], y: map.exit[1], kind: "note", tag: markup });
    await openFile(page, "edited.json", JSON.stringify(map));
    await page.getByRole("region", { name: "Contents" }).getByText(markup).waitFor();
    assert.ok(await button(page, "Share").isDisabled());

    await openFile(page, "drawn.txt", "#######\r\n#<.#.>#\r\n#######\r\n");
    await page.getByText("Exit out of reach").waitFor();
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
    }
    await openFile(page, `${markup}.json`, '{"width": 80,,}');
    await complains(`${markup}.json cannot be opened`);
    await complains("line 1");
    await openFile(page, "empty.txt", "");
    await complains("empty.txt cannot be opened");
    await shows(page, kept);
    assert.equal(await page.locator("img").count(), 1);
  },
);
