import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { cli, installedProject, root } from "./support.mjs";

const project = installedProject();
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });

for (const [entry, kilobytes] of [
  ["undercroft", 1150],
  ["undercroft-lite", 660],
]) {
  test(`all that a page downloads for ${entry} has not grown past ${kilobytes} kB gzipped`, (t) => {
    const folder = join(project, "node_modules/undercroft");
    const files = readdirSync(folder).filter(
      (name) => name.endsWith(".js") && !/^(undercroft|global)|standalone/.test(name),
    );
    const size = [...files, `${entry}.js`, `${entry}.wasm`].reduce(
      (sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length,
      0,
    );
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= kilobytes * 1000, `${size} bytes`);
  });
}

test("a TypeScript program compiles against the installed package, and runs", () => {
  cpSync(join(import.meta.dirname, "consumer"), project, { recursive: true });
  run(
    join(root, "bindings/js/node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "game.ts",
  );
  const flags = "--size 40x30 --layout caves --tunnels chain --set passes.0.kind=populate --seed 7";
  assert.equal(
    `7 ${run("node", "game.js")}`,
    String(cli(["generate", ...flags.split(" "), "--format", "checksum"])),
  );
});

test("the samples in the manual run", () => {
  for (const page of ["docs/javascript.md", "bindings/js/README.md"]) {
    const samples = [...readFileSync(join(root, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    // The samples of a page continue one another, and each prints something.
    writeFileSync(join(project, "sample.js"), samples.map(([, code]) => code).join("\n"));
    assert.notEqual(run("node", "sample.js"), "");
  }
});

test("the benchmark prints a time for each line", () => {
  const line = `${JSON.stringify({ recipe: { width: 20 }, seconds: 0.01 })}\n`;
  const output = execFileSync("node", [join(root, "bindings/js/bench.mjs")], {
    input: line + line,
  });
  assert.match(String(output), /^(\d+\.\d+\n){2}$/);
});
