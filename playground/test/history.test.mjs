import assert from "node:assert/strict";
import {
  back,
  button,
  cliMap,
  forward,
  group,
  hasFragment,
  hasValue,
  number,
  openFile,
  pageTests,
  shows,
  type,
} from "./support.mjs";

const test = await pageTests();
const crypt = (flags = "") => cliMap(`--preset crypt --seed 7 ${flags}`.trim());
const at = "#preset=crypt&seed=7";

test("Revert and Cancel give the value from before the edit", { at }, async (page) => {
  await button(page, "Locks").click();
  const count = number(group(page, "Locks"), "Count");
  await type(count, "1");
  await shows(page, crypt("--set passes.2.count=1"));
  await count.press("5");
  await button(page, "Revert").click();
  await hasValue(page, count, "2");
  await shows(page, crypt());
  await button(page, "Redo").click();
  await hasValue(page, count, "15");
  await button(page, "Undo").click();

  const require = page.getByRole("textbox", { name: "Require" });
  await type(require, "rooms>9");
  await shows(page, crypt("--require rooms>9"));
  await type(number(page, "Width"), "4096");
  await type(number(page, "Height"), "8192");
  await button(page, "Cancel").click();
  await hasValue(page, number(page, "Height"), "50");
});

test("slow typing is one step, and quick edits are two", { at }, async (page) => {
  const seed = page.getByLabel("Seed", { exact: true });
  await type(seed, "dragon", 450);
  await type(number(page, "Height"), "60", 0);
  await type(number(page, "Width"), "5", 0);
  await back(page);
  await shows(page, cliMap("--preset crypt --seed dragon --size 80x60"));
  await page.keyboard.press("Control+z");
  await shows(page, cliMap("--preset crypt --seed dragon"));
  await page.keyboard.press("Control+z");
  await hasValue(page, seed, "7");
  await page.keyboard.press("Control+z");
  await hasFragment(page, at);
  for (let i = 0; i < 3; i++) await page.keyboard.press("Control+Shift+z");
  await hasValue(page, number(page, "Width"), "5");
});

test(
  "a drawing with an error outlasts Back, a reload, Revert and another layout",
  { at: "#seed=5&layout.kind=halls" },
  async (page) => {
    await button(page, "Draw a room").click();
    await button(page, "Remove Vault 1").waitFor();
    const rows = page.getByRole("textbox", { name: "Rows" });
    const drawing = "###\n#?+\n###";
    const isKept = async () => {
      await group(page, "Vault 1").getByRole("alert").waitFor();
      assert.equal(await rows.inputValue(), drawing);
    };
    await type(rows, drawing);
    await isKept();
    await button(page, "Revert").click();
    await button(page, "Redo").click();
    await isKept();
    await back(page);
    await group(page, "Vault 1").getByRole("alert").waitFor({ state: "detached" });
    await forward(page);
    await isKept();
    await page.reload();
    await isKept();
    for (const kind of ["caves", "halls"]) await page.getByLabel("Kind").first().selectOption(kind);
    await isKept();
  },
);

test("a wrong file leaves the map that is being made alone", { at }, async (page) => {
  await number(page, "Width").fill("700");
  await number(page, "Height").fill("700");
  await openFile(page, "notes.json", "{,");
  await page.getByText("notes.json cannot be opened").waitFor();
  await shows(page, crypt("--size 700x700"));
});

test("a map of one's own outlasts a reload and a new seed", { at }, async (page) => {
  await openFile(page, "drawn.txt", "#######\n#<.#.>#\n#######\n");
  await hasFragment(page, "#your-own-map");
  await page.reload();
  await page.getByText("Exit out of reach").waitFor();
  await button(page, "Next seed").click();
  await shows(page, cliMap("--preset crypt --seed 8"));
  await button(page, "Undo").click();
  await page.getByText("Exit out of reach").waitFor();
});
