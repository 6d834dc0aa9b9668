import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const root = join(import.meta.dirname, "../..");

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

/** Serves the built site from a folder below the root, and starts the system's Chromium. */
export async function startSite() {
  const server = await preview({
    root: join(root, "playground"),
    base: "/some/folder/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "error",
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu"],
  });
  const [address] = server.resolvedUrls.local;

  return {
    /** A new page, once it has a map. `faults` gathers its errors and its requests elsewhere. */
    async open(fragment = "", options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1360, height: 820 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      await context.route(
        (url) => !url.href.startsWith(address),
        (route) => {
          faults.push(`asked for ${route.request().url()}`);
          return route.abort();
        },
      );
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
  return (name, { at, ...options }, body) =>
    test(name, async (t) => {
      const { page, faults } = await site.open(at, options);
      t.after(() => page.context().close());
      await body(page);
      assert.deepEqual(faults, []);
    });
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const number = (scope, name) => scope.getByRole("spinbutton", { name, exact: true });

/** Waits until the page shows this map. */
export function shows(page, { checksum }) {
  return page.locator("#checksum", { hasText: checksum }).waitFor({ state: "attached" });
}

export function openFile(page, name, contents) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export async function download(page, trigger) {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}
