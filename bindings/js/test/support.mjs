import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export * from "../../../build/js/package/index.js";

export const root = join(import.meta.dirname, "../../..");

/** What the native program prints, as bytes. */
export function cli(words, input) {
  return execFileSync(join(root, "build/undercroft"), words, {
    input,
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

/** A new project's folder, with the packed tarball installed. It lasts until the tests end. */
export function installedProject() {
  const project = mkdtempSync(join(tmpdir(), "undercroft-"));
  after(() => rmSync(project, { recursive: true }));
  const { version } = JSON.parse(readFileSync(join(root, "build/js/package/package.json")));
  const tarball = join(root, `build/dist/undercroft-${version}.tgz`);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], {
    cwd: project,
  });
  return project;
}
