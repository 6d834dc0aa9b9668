// The installed package in Chromium, loaded in each way that the manual gives.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { cli, installedProject } from "./support.mjs";

const project = installedProject();
const checksum = String(cli("generate --preset crypt --seed 7 --format checksum".split(" ")))
  .trim()
  .slice(-16);
const show = 'then((uc) => { document.body.textContent = uc.generate("crypt", 7).checksum; })';
const moduleFrom = (address) =>
  `<script type="module">import { load } from "${address}"; load().${show}</script>`;

function write(name, scripts) {
  writeFileSync(
    join(project, name),
    `<!doctype html><link rel="icon" href="data:,"><body>${scripts}</body>`,
  );
  return pathToFileURL(join(project, name)).href;
}

async function expectMapAt(t, address, args = []) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await Promise.race([
    failed,
    page.goto(address).then(() => page.getByText(/^[0-9a-f]{16}$/).waitFor()),
  ]);
  assert.equal(await page.innerText("body"), checksum);
}

test("a file: page runs the classic script", (t) => {
  const scripts = `<script src="node_modules/undercroft/global.js"></script><script>undercroft.load().${show}</script>`;
  return expectMapAt(t, write("classic.html", scripts));
});

test("a file: page that may read files, as in Electron, runs the module", (t) => {
  const address = write("module.html", moduleFrom("./node_modules/undercroft/index.js"));
  return expectMapAt(t, address, ["--allow-file-access-from-files"]);
});

const local = { host: "127.0.0.1", port: 0 };
const config = {
  root: project,
  configFile: false,
  logLevel: "error",
  server: local,
  preview: local,
};

test("Vite's development server needs no settings", async (t) => {
  write("index.html", moduleFrom("undercroft"));
  const server = await createServer(config);
  t.after(() => server.close());
  await server.listen();
  await expectMapAt(t, server.resolvedUrls.local[0]);
  assert.ok(existsSync(join(project, "node_modules/.vite/deps/undercroft.js")), "it was bundled");
});

test("Vite's build keeps the WebAssembly in a file of its own", async (t) => {
  write("index.html", moduleFrom("undercroft"));
  // The development server has set this for the whole process.
  process.env.NODE_ENV = "production";
  const { output } = await build(config);
  assert.ok(output.some(({ fileName }) => fileName.endsWith(".wasm")));
  const server = await preview(config);
  t.after(() => server.close());
  await expectMapAt(t, server.resolvedUrls.local[0]);
});
