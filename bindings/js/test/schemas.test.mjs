import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv";
import { cli, load } from "./support.mjs";

const uc = await load();

test("Ajv compiles each schema, by default and at its strictest, and agrees with the library", () => {
  const level = uc.readMap(`{"grid": [[0, 2, 3]], "title": "A", "terrains": [{"name": "lava"}],
    "terrain_grid": [[-1, -1, 0]], "doors": [{"x": 1, "y": 0, "one_way": "east", "latch": true}],
    "props": [{"x": 0, "y": 0, "light": {"radius": 2}}], "notes": [{"text": "B"}]}`);
  const examples = {
    recipe: [uc.completeRecipe("crypt"), { seed: "dragon" }],
    map: [uc.generate("crypt", 2n ** 60n).toJSON(), level.toJSON()],
    export: [{ style: "ink" }],
  };
  const mistakes = {
    recipe: { seed: 1.5 },
    map: { ...level.toJSON(), seed: "dragon" },
    export: { style: "oil" },
  };
  for (const [subject, good] of Object.entries(examples)) {
    for (const schema of [uc.schema(subject), JSON.parse(cli(["schema", subject]))]) {
      for (const ajv of [new Ajv(), new Ajv({ strict: true })]) {
        const valid = ajv.compile(schema);
        for (const example of good) assert.ok(valid(example), ajv.errorsText(valid.errors));
        assert.equal(valid(mistakes[subject]), false);
      }
    }
  }
});

test("a schema's hints are where release 1.0 had them", () => {
  const halls = uc.schema().properties.layout.oneOf.find(({ title }) => title === "halls");
  const { rows, file } = halls.properties.prefabs.items.properties;
  assert.deepEqual(
    [halls["x-min-side"], rows["x-drawing"], file["x-drawing-file"]],
    [15, true, true],
  );
});
