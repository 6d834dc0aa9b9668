import assert from "node:assert/strict";
import { test } from "node:test";
import * as lite from "../../../build/js/package/lite.js";
import { load } from "./support.mjs";

const uc = await load();
const small = await lite.load();

for (const [entry, library] of Object.entries({ whole: uc, lite: small })) {
  test(`${entry}: the walkthrough is walked, and then is no shorter than a path`, () => {
    const map = library.generate("crypt", 7);
    const play = map.navigator();
    const { route } = uc.generate("crypt", 7).check().walkthrough;
    assert.deepEqual(play.findPath(map.entrance, map.exit).tiles, []);
    route.slice(1).forEach((to, i) => {
      assert.ok(play.step(route[i], to));
      for (const { kind, tag } of play.at(to).markers) if (kind === "key") play.addKey(tag);
    });
    assert.ok(play.keyCount("red") > 0);
    const { tiles, costs } = play.findPath(map.entrance, { x: map.exit[0], y: map.exit[1] });
    assert.deepEqual([tiles[0], tiles.at(-1)], [map.entrance, map.exit]);
    assert.ok(costs.at(-1) === tiles.length - 1 && tiles.length <= route.length);
  });
}

test("with every door open, a field is the map's distances", () => {
  const map = uc.generate("keep", 3);
  const play = map.navigator();
  for (const door of map.doors) play.setDoor(door, { open: true });
  const { tiles, costs } = play.distanceField([map.entrance]);
  const grid = new Int32Array(map.tiles.length).fill(-1);
  tiles.forEach(([x, y], i) => (grid[y * map.width + x] = costs[i]));
  assert.deepEqual(grid, map.distances());
  assert.equal(play.distance(play.nextStep(map.exit)), play.distance(map.exit) - 1);
  assert.deepEqual([play.nextStep(map.entrance), play.distance([0, 0])], [null, null]);
  assert.equal(Math.max(...play.distanceField([map.exit], { maxCost: 4 }).costs), 4);
});

test("doors, blocks and sight", () => {
  const doors = [{ x: 2, y: 0, secret: true, key: "red" }];
  const play = uc.fromParts({ width: 4, height: 1, tiles: [0, 0, 2, 0], doors }).navigator();
  const state = { open: false, hidden: true, locked: true, latched: false };
  assert.deepEqual(play.at([2, 0]).doorState, state);
  assert.equal(play.fieldOfView([0, 0]).length, 3);
  assert.deepEqual([play.isVisible([3, 0]), play.lineOfSight([0, 0], [3, 0])], [false, false]);
  play.setDoor([2, 0], { locked: true });
  play.addKey("red");
  const travels = [{}, { usesKeys: false }, { opensDoors: false }];
  assert.deepEqual(
    travels.map((travel) => play.canStep([1, 0], [2, 0], travel)),
    [true, false, false],
  );
  assert.ok(play.step([1, 0], [2, 0]) && play.lineOfSight([0, 0], [3, 0]));
  play.setBlocked([1, 0]);
  assert.ok(play.at([1, 0]).blocked && play.findPath([0, 0], [3, 0]).tiles.length === 0);
});

test("mistakes are named", () => {
  const play = uc.generate("crypt", 7).navigator();
  for (const [call, path] of [
    [() => play.findPath([0, 0], [80, 0]), "to.x"],
    [() => play.findPath([0.5, 0], [1, 1]), "from"],
    [() => play.findPath([0, 0], [1, 1], { diagonals: true }), "diagonals"],
    [() => play.fieldOfView([1, 1], "9"), "radius"],
    [() => play.setDoor([0, 0], { open: true }), "tile"],
    [() => play.addKey("red", -1), "count"],
  ]) {
    assert.throws(call, { code: "bad_input", path });
  }
  play.free();
  assert.throws(() => play.at([0, 0]), /freed/);
});

test("lite makes the same maps, and says what it lacks", async () => {
  for (const { name } of uc.presets()) {
    const map = await small.generateAsync(name, "dragon");
    const { checksum, rooms, recipe } = uc.generate(name, "dragon");
    assert.deepEqual([map.checksum, map.rooms, map.recipe], [checksum, rooms, recipe]);
  }
  const lacking = { code: "bad_input", message: /undercroft\/lite/ };
  assert.throws(() => small.generate("crypt", 1).export("png"), lacking);
  assert.throws(() => small.generate({ layout: { kind: "map", map: "#<.>#" } }, 1), lacking);
  assert.throws(() => small.generate({ layout: { kind: "map" } }, 1), lacking);
  assert.throws(() => small.generate({ widht: 9 }, 1), lite.UndercroftError);
});
