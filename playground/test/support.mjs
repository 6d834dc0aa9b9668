import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";

export const root = join(import.meta.dirname, "../..");

export const isFirefox = process.env.BROWSER === "firefox";

const patienceMs = Number(process.env.PATIENCE_MS ?? 60_000);

const downloadsPath = mkdtempSync(join(tmpdir(), "downloads-"));
process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));

/** From 1.65, Playwright sends a command that Firefox lacks, so package.json pins it. */
export function launch() {
  return isFirefox
    ? firefox.launch({
        channel: "moz-firefox",
        downloadsPath,
        // The panel would take the keyboard.
        firefoxUserPrefs: { "browser.download.alwaysOpenPanel": false },
        executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
      })
    : chromium.launch({
        executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
        args: ["--disable-gpu"],
      });
}

/** What the native program prints, as bytes. */
export function cli(words, input) {
  return execFileSync(join(root, "build/undercroft"), words, {
    input,
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

/** The program's map for `generate FLAGS`. */
export function cliMap(flags, input) {
  return JSON.parse(cli(["generate", ...flags.split(" "), "--format", "json"], input));
}

/** Serves the built site from a folder below the root, and starts the system's browser. */
export async function startSite() {
  const server = await preview({
    root: join(root, "playground"),
    base: "/some/folder/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "error",
  });
  const browser = await launch();
  const [address] = server.resolvedUrls.local;

  return {
    /** A new page, once it has a map. `faults` gathers its errors and its requests elsewhere. */
    async open(fragment = "", options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1360, height: 820 },
        permissions: isFirefox ? [] : ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(patienceMs);
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      page.on("request", (request) => {
        const isOwn = [address, "blob:", "data:"].some((start) => request.url().startsWith(start));
        if (!isOwn) faults.push(`asked for ${request.url()}`);
      });
      await page.goto(address + fragment);
      await page.locator("#checksum").waitFor({ state: "attached" });
      return { page, faults };
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Gives a `test` whose body gets a page, and which fails if that page had any fault. */
export async function pageTests() {
  const site = await startSite();
  after(site.close);
  return (name, { at, skip, ...options }, body) =>
    test(name, { skip }, async (t) => {
      const { page, faults } = await site.open(at, options);
      t.after(() => page.context().close());
      await body(page);
      assert.deepEqual(faults, []);
    });
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const group = (scope, name) => scope.getByRole("group", { name, exact: true });
export const part = (scope, name) => scope.getByRole("region", { name, exact: true });
export const number = (scope, name) => scope.getByRole("spinbutton", { name, exact: true });

/** Waits until the page shows this map. */
export function shows(page, { checksum }) {
  return page.locator("#checksum", { hasText: checksum }).waitFor({ state: "attached" });
}

/** Takes a name and contents for each file. */
export function openFile(page, ...pairs) {
  const files = pairs.flatMap((name, i) =>
    i % 2 ? [] : { name, mimeType: "application/octet-stream", buffer: Buffer.from(pairs[i + 1]) },
  );
  return page.locator("input[type=file]").setInputFiles(files);
}

/** Replaces a box's text, key by key. */
export async function type(box, text, delay = 30) {
  await box.focus();
  await box.press("Control+a");
  await box.pressSequentially(text, { delay });
}

/** Unlike Playwright's own, these do not wait for a page to load. */
export const back = (page) => page.evaluate(() => history.back());
export const forward = (page) => page.evaluate(() => history.forward());

export function hasValue(page, box, value) {
  return box
    .elementHandle()
    .then((one) => page.waitForFunction(([a, b]) => a.value === b, [one, value]));
}

export function hasFragment(page, fragment) {
  return page.waitForFunction((hash) => location.hash === hash, fragment);
}

export async function settled(page) {
  await page.locator("main[aria-busy=false]").waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** Where a tile's middle is on the page, while the whole map is in view. */
export async function pixelOf(page, { width, height }, [x, y]) {
  await settled(page);
  const box = await page.getByRole("application").boundingBox();
  const scale = Math.min((box.width - 24) / width, (box.height - 24) / height, 48);
  return [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * scale,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * scale,
  ];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from.map(Math.round));
  await page.mouse.down();
  await page.mouse.move(...to.map(Math.round), { steps: 4 });
  await page.mouse.up();
}

/** Firefox counts each click that Playwright sends as the first. */
export const noDoubleClicks = isFirefox;

/** No hand holds still. */
export const tap = (page, [x, y]) => drag(page, [x, y], [x + 2, y - 1]);

export async function savedMap(page) {
  await settled(page);
  await button(page, "Download").click();
  await page.locator("input[value=json]").check();
  const { bytes } = await download(page, button(page, "Save json"));
  await button(page, "Close").click();
  return JSON.parse(bytes);
}

/** Firefox keeps an empty file under the name, and a ".part" beside it, until it has all. */
async function takeFromFolder() {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(50)) {
    const [name, ...others] = readdirSync(downloadsPath);
    if (!name || others.length > 0 || name.endsWith(".part")) continue;
    const bytes = readFileSync(join(downloadsPath, name));
    if (bytes.length === 0) continue;
    rmSync(join(downloadsPath, name));
    return { name, bytes };
  }
  assert.fail("nothing was downloaded");
}

export async function download(page, trigger) {
  // Playwright hears of no download in Firefox.
  if (isFirefox) return trigger.click().then(takeFromFolder);
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}
