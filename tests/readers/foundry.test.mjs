// Foundry itself needs a licence to run, so its documents are compiled against its published types.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import test from "node:test";
import { convertAdventure, folder, forge, program, read, run, write } from "./maps.mjs";

const modules = join(import.meta.dirname, "node_modules");

/** The types brand each constant, so a bare number must be shown to be one of its kind. */
const constants = {
  move: "WALL_MOVEMENT_TYPES",
  sight: "WALL_SENSE_TYPES",
  light: "WALL_SENSE_TYPES",
  sound: "WALL_SENSE_TYPES",
  dir: "WALL_DIRECTIONS",
  door: "WALL_DOOR_TYPES",
  ds: "WALL_DOOR_STATES",
  type: "GRID_TYPES",
  default: "DOCUMENT_OWNERSHIP_LEVELS",
  format: "JOURNAL_ENTRY_PAGE_FORMATS",
};

const preamble = `
declare function one<All>(): <N extends number>(
  value: N & ([Extract<All[keyof All], N>] extends [never] ? never : unknown),
) => Extract<All[keyof All], N>;
// The types lack this behaviour of version 13, and leave flags to be declared.
declare global {
  interface FlagConfig {
    Scene: { world: { stamp: string } };
    JournalEntry: { world: { stamp: string } };
  }
  interface SourceConfig {
    RegionBehavior: { modifyMovementCost: { difficulties: { walk: number } } };
  }
}
type Rectangle = foundry.data.fields.SchemaField.CreateData<foundry.data.RectangleShapeData.Schema>;
export {};
`;

/** Lists keep one entry of each shape and set of constants, since the compiler is slow. */
function source(value, key) {
  if (typeof value === "number" && key in constants) return `one<typeof CONST.${constants[key]}>()(${value})`;
  if (typeof value !== "object") return JSON.stringify(value);
  // The type of a region's list of shapes takes no plain object, but that of each shape does.
  if (key === "shapes") return `[(${source(value[0])} satisfies Rectangle) as never]`;
  if (!Array.isArray(value)) return `{${Object.entries(value).map(([name, part]) => `${name}: ${source(part, name)}`)}}`;
  const entries = value.map((entry) => source(entry));
  const kinds = new Map(entries.map((text) => [text.replace(/(?<![(\d])\d+|"(\\.|[^"])*"/g, ""), text]));
  return `[${typeof value[0] === "object" ? [...kinds.values()] : entries}]`;
}

test("scenes and journals have Foundry's types", () => {
  const flags = ["--format", "foundry", "--tile-size", "4"];
  convertAdventure("scene.json", ...flags);
  run(program, "convert", `${forge.name}.json`, "-o", "forge.scene.json", ...flags);
  const documents = [
    ["Scene", "adventure.scene.json"],
    ["Scene", "adventure.scene.floor3.json"],
    ["Scene", "forge.scene.json"],
    ["JournalEntry", "adventure.scene.journal.json"],
  ].map(([type, file]) => [type, JSON.parse(read(file))]);
  const lines = documents.map(([type, data], i) => `const d${i}: ${type}.CreateData = ${source(data)};`);

  // The check can fail: each of these must be an error.
  const [wall] = documents[0][1].walls;
  const faults = [{ walls: [{ ...wall, door: 7 }] }, { walls: [{ ...wall, c: [1, 2] }] }, { lights: [{ config: { dimm: 1 } }] }];
  faults.forEach((fault, i) => {
    lines.push("// @ts-expect-error", `const bad${i}: Scene.CreateData = ${source({ name: "x", ...fault })};`);
  });

  write("documents.mts", [preamble, ...lines].join("\n"));
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, target: "esnext", module: "esnext", types: [] };
  const files = [join(modules, "foundry-types/src/index.d.mts"), "documents.mts"];
  write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
  const { status, stdout } = spawnSync(process.execPath, [join(modules, "typescript/bin/tsc")], { cwd: folder });
  assert.equal(status, 0, String(stdout));
});
