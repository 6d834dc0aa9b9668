import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import Ajv from "ajv";
import validator from "gltf-validator";
import { convert, convertAdventure, forge, maps, read } from "./maps.mjs";

test("the Khronos validator has no error or warning", async () => {
  const sizes = [[], ["--tile-meters", "0.3048", "--wall-height", "999.9999"]];
  for (const map of maps) {
    for (const flags of sizes) {
      const bytes = new Uint8Array(read(convert(map, "glb", ...flags)));
      const { issues } = await validator.validateBytes(bytes);
      assert.equal(issues.numErrors + issues.numWarnings, 0, JSON.stringify(issues.messages));
    }
  }
});

// LDtk's schema is not ours to ship: https://ldtk.io/files/JSON_SCHEMA.json
const schemaFile =
  process.env.LDTK_SCHEMA ??
  join(import.meta.dirname, "../../../shared/formats/ldtk-1.5.3.schema.json");
const skip = !existsSync(schemaFile) && "set LDTK_SCHEMA to the path of LDtk's schema";

test("a project follows LDtk's schema", { skip }, () => {
  const schema = JSON.parse(readFileSync(schemaFile));
  delete schema.$schema;
  const valid = new Ajv({ strict: false }).compile(schema);
  for (const map of maps) {
    assert.ok(valid(JSON.parse(read(convert(map, "ldtk")))), JSON.stringify(valid.errors));
  }
  assert.ok(valid(JSON.parse(read(convertAdventure("ldtk")))), JSON.stringify(valid.errors));
});

test("an LDtk project's ids are unique, and its fields are declared", () => {
  const text = String(read(convert(forge, "ldtk")));
  for (const pattern of [/"iid":"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}"/g, /"uid":\d+/g]) {
    const ids = text.match(pattern);
    assert.ok(ids.length > 10);
    assert.equal(new Set(ids).size, ids.length);
  }
  const { defs, levels } = JSON.parse(text);
  for (const entity of levels[0].layerInstances[0].entityInstances) {
    const { identifier, fieldDefs } = defs.entities.find(({ uid }) => uid === entity.defUid);
    assert.equal(identifier, entity.__identifier);
    assert.deepEqual(
      entity.fieldInstances.map((field) => [field.defUid, field.__identifier, field.__type]),
      fieldDefs.map((field) => [field.uid, field.identifier, field.__type]),
    );
  }
});
