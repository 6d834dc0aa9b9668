import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, root, UndercroftError } from "./support.mjs";

const uc = await load();
const caves = { width: 200, height: 200, layout: { kind: "caves" } };
const checksumOf = (seed) => uc.generate({}, seed).checksum;

test("a seed is the same as a number, a bigint or digits", () => {
  assert.equal(checksumOf(-42n), checksumOf(-42));
  assert.equal(checksumOf("-42"), checksumOf(-42));
  assert.notEqual(checksumOf(2n ** 53n), checksumOf(2n ** 53n + 1n));
  assert.equal(uc.generate({}, "9007199254740993").seed, 2n ** 53n + 1n);
});

test("without a seed, the recipe's own is used, or else one that the map tells", () => {
  assert.equal(uc.generate({ seed: 2n ** 60n + 1n }).checksum, checksumOf(2n ** 60n + 1n));
  assert.equal(uc.generate({ seed: 1 }, 2).checksum, checksumOf(2));
  const map = uc.generate();
  assert.equal(map.checksum, checksumOf(map.seed));
  assert.equal(uc.generate(map.recipe).checksum, map.checksum);
});

test("bad input throws an Error with the option's path", () => {
  const map = uc.generate({}, 1);
  const circular = {};
  circular.layout = circular;
  const cases = [
    ["layout.density", () => uc.generate({ layout: { kind: "caves", density: 1.5 } }, 1)],
    ["layout.densty", () => uc.generate({ layout: { densty: 1 } }, 1)],
    ["passes.0.count", () => uc.begin({ passes: [{ kind: "locks", count: 99 }] }, 1)],
    ["width", () => uc.generate({ width: 8193 }, 1)],
    ["depth", () => uc.generate({ depth: NaN }, 1)],
    ["preset", () => uc.generate("cript", 1)],
    ...[1.5, NaN, 2 ** 53, 2n ** 63n, "", "a\0b", "\ud800", null].map((seed) => [
      "seed",
      () => uc.generate({}, seed),
    ]),
    ["format", () => map.export("bmp")],
    ["tile_size", () => map.export("png", { tile_size: 0 })],
    ["work", () => uc.begin({}, 1).step(-1)],
    ["", () => uc.generate(null, 1)],
    ["", () => map.tileAt(80, 0)],
    ["", () => uc.readMap("")],
    ["", () => uc.schema("mpa")],
    ["font", () => map.export("png", { font: "a.ttf" })],
    ...[
      Promise.resolve({}),
      new Map([["width", 9]]),
      new Set(),
      new Date(),
      new (class Hidden {})(),
    ].flatMap((odd) => [
      ["", () => uc.generate(odd, 1)],
      ["", () => map.export("png", odd)],
      ["", () => map.check(odd)],
    ]),
    ["layout", () => uc.generate({ layout: new Map() }, 1)],
    ["", () => uc.generate(circular, 1)],
    ...[7, "7", {}, { x: 1 }, [1], { x: "1", y: 1 }, [1.5, 1], { x: 80, y: 0 }].flatMap((point) => [
      ["", () => map.distances(point)],
      ["", () => map.roomAt(point)],
    ]),
  ];
  for (const [path, call] of cases) {
    assert.throws(
      call,
      (error) => {
        assert.ok(error instanceof UndercroftError && error instanceof Error, String(error));
        assert.deepEqual([error.code, error.path], ["bad_input", path]);
        return error.message.startsWith(path);
      },
      String(call),
    );
  }
  assert.equal(checksumOf(1), map.checksum);
});

test("a recipe may be any object whose fields JSON keeps, with names in any case", async () => {
  class Small {
    width = 20;
  }
  const expected = uc.generate({ width: 20 }, 1);
  for (const recipe of [new Small(), new Proxy({ width: 20 }, {}), expected]) {
    assert.equal(uc.generate(recipe, 1).checksum, expected.checksum);
  }
  assert.equal(uc.generate("Crypt", 1).checksum, uc.generate("crypt", 1).checksum);
  assert.deepEqual(
    expected.export("SVG", { style: "INK" }),
    expected.export("svg", { style: "ink" }),
  );
  await assert.rejects(uc.generateAsync({}, 1, new Map()), { code: "bad_input" });
});

test("a point is [x, y] or anything with an x and a y", () => {
  const map = uc.generate("crypt", 1);
  const marker = map.markers.find((found) => map.roomAt(found.x, found.y));
  const { x, y } = marker;
  assert.equal(map.distances(marker)[y * map.width + x], 0);
  for (const method of ["tileAt", "isWalkable", "roomAt"]) {
    assert.equal(map[method](marker), map[method](x, y));
    assert.equal(map[method]([x, y]), map[method](x, y));
  }
});

test("a job keeps to its budget and tells its progress", () => {
  const job = uc.begin(caves, 5);
  const stages = new Set();
  assert.throws(() => job.take(), /pending/);
  for (let before = 0; job.step(500) === "pending"; before = job.workDone) {
    assert.ok(job.workDone > before && job.workDone <= before + 500);
    stages.add(job.stage);
  }
  assert.ok(stages.has("smooth_caves"));
  assert.deepEqual([job.status, job.stage, job.attempt], ["ready", "complete", 1]);
  assert.equal(job.take().checksum, uc.generate(caves, 5).checksum);
});

test("a cancelled job stays cancelled, and a failed one keeps its error", () => {
  const cancelled = uc.begin(caves, 5);
  cancelled.step(100);
  cancelled.cancel();
  assert.equal(cancelled.step(Infinity), "cancelled");
  assert.throws(() => cancelled.take(), /cancelled/);

  const failed = uc.begin({ require: ["rooms>=1000"] }, 1);
  assert.throws(() => failed.step(Infinity), { code: "unsatisfiable" });
  assert.throws(() => failed.take(), { code: "unsatisfiable" });
  assert.equal(failed.status, "failed");
});

test("generateAsync lets other tasks run, and can be aborted", async () => {
  const order = [];
  setTimeout(() => order.push("timer"));
  const map = await uc.generateAsync(caves, 5, { sliceMs: 0 });
  assert.deepEqual(order, ["timer"]);
  assert.equal(map.checksum, uc.generate(caves, 5).checksum);

  const controller = new AbortController();
  const options = { sliceMs: 0, signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(uc.generateAsync(caves, 5, options), { name: "AbortError" });
});

test("saved maps and recipes read back, however they were saved", () => {
  const map = uc.generate("crypt", 2n ** 62n);
  const windows = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`);
  const saved = JSON.stringify(map, null, 1);
  for (const contents of [saved, windows(saved)]) {
    assert.equal(uc.readMap(contents).checksum, map.checksum);
    assert.equal(uc.generate(uc.readRecipe(contents)).checksum, map.checksum);
  }
  const drawn = uc.readMap(windows("#####\n#<.>#\n#####\n"));
  assert.deepEqual([drawn.seed, drawn.recipe, drawn.exit], [null, null, [3, 1]]);
  assert.throws(() => uc.readRecipe(Buffer.from("\ufeff{}", "utf16le")), /UTF-8/);
});

test("the module can be loaded from an address, bytes or a compiled module", async () => {
  const file = join(root, "build/js/package/undercroft.wasm");
  const bytes = readFileSync(file);
  for (const wasm of [file, bytes, new WebAssembly.Module(bytes)]) {
    assert.equal((await load({ wasm })).generate({}, 1).checksum, checksumOf(1));
  }
  await assert.rejects(load({ wasm: new Uint8Array(8) }), WebAssembly.CompileError);
});
