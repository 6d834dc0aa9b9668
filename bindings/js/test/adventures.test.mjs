import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.mjs";

const uc = await load();
const tomb = {
  width: 40,
  height: 30,
  layout: { kind: "halls" },
  passes: [
    { kind: "locks", count: 0, carried: [{ tag: "skull" }] },
    { kind: "stock", table: [{ table: "title", text: "Tomb {1d1}" }] },
  ],
  floors: [{}, { layout: { density: 0.7 } }],
};

test("an adventure gives all its floors, and any one alone", () => {
  const floors = uc.generateFloors(tomb, 7);
  assert.deepEqual(
    floors.map(({ title, isLastFloor }) => [title, isLastFloor]),
    [
      ["Tomb 1", false],
      ["Tomb 1", true],
    ],
  );
  assert.equal(uc.generate({ ...tomb, depth: 1 }, 7).checksum, floors[1].checksum);
  assert.equal(uc.generateFloors({}, 7).length, 1);
});

test("floors share a random seed", () => {
  const floors = uc.generateFloors("adventure");
  assert.equal(new Set(floors.map(({ seed }) => seed)).size, 1);
  assert.equal(uc.checkFloors(floors).passed, true);
});

test("a list of floors is checked with its stairs and keys", () => {
  const floors = uc.generateFloors(tomb, 7);
  assert.deepEqual(uc.checkFloors(floors).carried, [{ tag: "skull", key_depth: 0, lock_depth: 1 }]);
  assert.equal(uc.checkFloors([floors[1], floors[0]]).verdict, "stairs_do_not_meet");
  assert.equal(uc.checkFloors([floors[1]]).passed, false);
  assert.equal(uc.checkFloors([floors[1]], { keys: ["skull"] }).passed, true);
  assert.throws(() => uc.checkFloors([{}]), /expected an array of maps/);
});

test("a recipe's tables come from a file that is passed with it", () => {
  const recipe = '{"layout": {"kind": "halls"}, "passes": [{"kind": "stock", "file": "t.csv"}]}';
  const files = { "t.csv": "table,text\r\ntitle,The Salt Mine\r\n" };
  assert.equal(uc.generate(uc.readRecipe(recipe, { files }), 1).title, "The Salt Mine");
  assert.throws(() => uc.readRecipe(recipe, { files: {} }), /t\.csv/);
});
