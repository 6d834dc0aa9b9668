// Formats that hold a whole adventure have each floor as they would have it alone.
import assert from "node:assert/strict";
import test from "node:test";
import validator from "gltf-validator";
import { adventure, convert, convertAdventure, forge, program, read, run, write } from "./maps.mjs";

function alone(floor, extension) {
  write("alone.json", JSON.stringify(floor));
  return read(convert({ name: "alone" }, extension));
}

test("an LDtk project has a level for each floor, side by side", () => {
  const floors = [...adventure(), forge];
  run(program, "convert", "adventure.jsonl", "forge.json", "-o", "four.ldtk");
  const text = String(read("four.ldtk"));
  for (const pattern of [/"iid":"[^"]*"/g, /"uid":\d+/g]) {
    assert.equal(new Set(text.match(pattern)).size, text.match(pattern).length);
  }
  const { defs, levels, nextUid } = JSON.parse(text);
  assert.equal(levels.length, floors.length);
  const names = defs.layers.find(({ identifier }) => identifier === "Ground").intGridValues;
  levels.forEach((level, i) => {
    const { grid, terrains = [], terrain_grid } = floors[i];
    const own = terrain_grid?.flat() ?? [];
    assert.ok(level.uid < nextUid && (i === 0 || level.worldX > levels[i - 1].worldX + levels[i - 1].pxWid));
    assert.deepEqual(level.layerInstances.map((layer) => [layer.layerDefUid, layer.levelId]), defs.layers.map(({ uid }) => [uid, level.uid]));
    const [entities, ground, tiles] = level.layerInstances;
    assert.deepEqual(tiles.intGridCsv, grid.flat().map((tile) => tile + 1));
    const listed = JSON.parse(level.fieldInstances.find((field) => field.__identifier === "terrains").__value || "[]");
    ground.intGridCsv.forEach((value, tile) => {
      const name = terrains[own[tile]]?.name;
      assert.equal(listed.find(({ index }) => index + 1 === value)?.name, name);
      if (name) assert.ok([name, null].includes(names[value - 1].identifier));
    });
    const single = JSON.parse(alone({ ...floors[i], name: undefined }, "ldtk")).levels[0].layerInstances[0];
    assert.deepEqual(
      entities.entityInstances.map((entity) => [entity.__worldX - level.worldX, entity.fieldInstances]),
      single.entityInstances.map((entity) => [entity.__worldX, entity.fieldInstances]),
    );
  });
});

/** Each node with what it refers to in place of the indices. */
function trees(glb) {
  const length = glb.readUInt32LE(12);
  const file = JSON.parse(glb.subarray(20, 20 + length));
  const bytesOf = (accessor) => {
    const { byteOffset = 0, byteLength } = file.bufferViews[file.accessors[accessor].bufferView];
    return glb.toString("base64", 28 + length + byteOffset, 28 + length + byteOffset + byteLength);
  };
  const tree = (index) => {
    const { name, mesh, children = [], extensions, ...rest } = file.nodes[index];
    const primitive = file.meshes[mesh]?.primitives[0];
    return {
      ...rest,
      name: name.replace(/^depth\d_/, ""),
      mesh: primitive && [bytesOf(primitive.attributes.POSITION), bytesOf(primitive.indices), file.materials[primitive.material]],
      light: extensions && file.extensions.KHR_lights_punctual.lights[extensions.KHR_lights_punctual.light],
      children: children.map(tree),
    };
  };
  return file.scenes[0].nodes.map(tree);
}

test("a glb stacks the floors", async () => {
  const glb = read(convertAdventure("glb"));
  const { issues } = await validator.validateBytes(new Uint8Array(glb));
  assert.equal(issues.numErrors + issues.numWarnings, 0, JSON.stringify(issues.messages));
  const levels = trees(glb);
  assert.deepEqual(levels.map(({ translation }) => translation), [[0, 0, 0], [0, -3.3, 0], [0, -6.6, 0]]);
  adventure().forEach((floor, i) => {
    assert.deepEqual(levels[i].children, trees(alone(floor, "glb")));
  });
});
