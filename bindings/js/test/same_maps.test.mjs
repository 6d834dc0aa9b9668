import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { cli, load, root } from "./support.mjs";

const uc = await load();

function outcome(make) {
  try {
    return make().checksum;
  } catch (error) {
    if (error.code === "unsatisfiable") return error.code;
    throw error;
  }
}

function inSteps(recipe, seed, work) {
  const job = uc.begin(recipe, seed);
  while (job.step(work) === "pending");
  return job.take();
}

test("the seed catalogue holds, at once and in steps", () => {
  const lines = readFileSync(join(root, "tests/catalogue/catalogue.jsonl"), "utf8")
    .trim()
    .split("\n");
  for (const line of lines) {
    const { recipe, seed, checksum } = JSON.parse(line);
    assert.equal(
      outcome(() => uc.generate(recipe, seed)),
      checksum,
      line,
    );
    for (const work of [7, 1024]) {
      assert.equal(
        outcome(() => inSteps(recipe, seed, work)),
        checksum,
        `steps of ${work}: ${line}`,
      );
    }
  }
});

test("toJSON, toString and check say what the program says", () => {
  for (const { name } of uc.presets()) {
    for (const seed of [7, -(2n ** 63n), "drägon 🐉"]) {
      const map = uc.generate(name, seed);
      const generate = ["generate", "--preset", name, `--seed=${seed}`];
      const saved = cli([...generate, "--format", "json"]);
      assert.deepEqual(JSON.parse(JSON.stringify(map)), JSON.parse(saved));
      assert.equal(String(map), String(cli(generate)));
      assert.deepEqual(map.check(), JSON.parse(cli(["check", "-", "--json"], saved)));
    }
  }
});

test("every format has the program's bytes, side files too", (t) => {
  const map = uc.generate("crypt", 3);
  for (const { name, extensions } of uc.formats()) {
    const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, `map.${extensions[0]}`);
    cli([
      "generate",
      "--preset",
      "crypt",
      "--seed",
      "3",
      "--format",
      name,
      "--style",
      "ink",
      "--tile-size",
      "16",
      "-o",
      file,
    ]);
    const files = map.export(name, { style: "ink", tile_size: 16 });
    assert.deepEqual(files.map((made) => made.name).sort(), readdirSync(folder).sort());
    for (const made of files) {
      assert.ok(readFileSync(join(folder, made.name)).equals(made.bytes), `${name}: ${made.name}`);
    }
  }
});

test("a map's fields agree with the program's JSON", () => {
  const map = uc.generate("crypt", 11);
  const json = JSON.parse(
    cli(["generate", "--preset", "crypt", "--seed", "11", "--format", "json"]),
  );
  assert.deepEqual(map.tiles, Uint8Array.from(json.grid.flat()));
  assert.deepEqual(map.roomGrid, Int32Array.from(json.room_grid.flat()));
  assert.deepEqual(
    map.rooms,
    json.rooms.map((room) => ({ name: "", ...room })),
  );
  assert.deepEqual(map.recipe, { ...json.recipe, seed: 11 });
  for (const field of [
    "width",
    "height",
    "seed",
    "checksum",
    "entrance",
    "exit",
    "doors",
    "markers",
    "stats",
  ]) {
    assert.deepEqual(map[field], json[field], field);
  }
  const [x, y] = json.exit;
  assert.equal(map.distances()[y * map.width + x], json.stats.path_length);
  assert.equal(map.lockZones()[y * map.width + x], json.stats.locks);
  assert.equal(map.doorRooms().filter(([a, b]) => a >= 0 && b >= 0).length, map.doors.length);
  assert.equal(map.roomAt(x, y).name, "throne");
  assert.deepEqual(
    [map.isWalkable(x, y), map.isWalkable(0, 0), map.roomAt(0, 0)],
    [true, false, null],
  );
});
