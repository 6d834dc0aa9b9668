import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.mjs";

const uc = await load();
const text = ({ bytes }) => new TextDecoder().decode(bytes);
const stack = (count) => Array.from({ length: count }, (_, depth) => uc.generate({ depth }, 7));

test("one file holds several floors", () => {
  const floors = stack(3);
  assert.equal(JSON.parse(text(uc.exportFloors(floors, "ldtk")[0])).levels.length, 3);
  assert.deepEqual(
    uc.exportFloors(floors, "md", { name: "keep" }).map(({ name }) => name),
    ["keep.md", "keep.floor1.svg", "keep.floor2.svg", "keep.floor3.svg"],
  );
  assert.deepEqual(uc.exportFloors(floors.slice(0, 1), "csv"), floors[0].export("csv"));
});

test("it holds more floors than the module keeps maps", () => {
  const floors = stack(140);
  assert.equal(
    text(uc.exportFloors(floors, "checksum")[0]),
    floors.map(({ checksum }) => `7 ${checksum}\n`).join(""),
  );
});

test("floors that cannot be written are refused", () => {
  assert.throws(() => uc.exportFloors(stack(2), "png"), /png holds one floor, not 2/);
  assert.throws(() => uc.exportFloors([], "html"), /none to write/);
  assert.throws(() => uc.exportFloors([{}], "html"), /expected an array of maps/);
});
