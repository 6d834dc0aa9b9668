// write-types.mjs FOLDER: prints the TypeScript types of the schemas in the WebAssembly there,
// and writes the standalone bundles beside it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compile } from "json-schema-to-typescript";
import { writeStandalone } from "./write-standalone.mjs";

const folder = process.argv[2];
const { default: instantiate } = await import(pathToFileURL(join(folder, "undercroft.js")));
const c = await instantiate({ wasmBinary: await readFile(join(folder, "undercroft.wasm")) });

const json = (text) => JSON.parse(c.UTF8ToString(c._uc_text_data(text)));

/** An editor shows a field's description, so that is where its range and default go. */
function documented(_key, schema) {
  if (typeof schema?.description !== "string") return schema;
  const lines = [schema.description];
  if ("maximum" in schema) lines.push(`From ${schema.minimum} to ${schema.maximum}.`);
  if ("default" in schema) lines.push(`@default ${JSON.stringify(schema.default)}`);
  return { ...schema, description: lines.join("\n") };
}

/** Only the command line and C++ can take a drawing from a file. */
const withoutFiles = (_key, schema) =>
  JSON.parse(schema?.$comment ?? "{}")["x-drawing-file"] ? undefined : schema;

function declare(title, schema) {
  const prepared = JSON.parse(JSON.stringify({ ...schema, title }, withoutFiles), documented);
  const options = { bannerComment: "", ignoreMinAndMaxItems: true, additionalProperties: false };
  return compile(prepared, title, options);
}

const names = (title, list) =>
  `export type ${title} = ${list.map(({ name }) => JSON.stringify(name)).join(" | ")};\n`;

const recipe = json(c._uc_recipe_schema());
// A kind's type is named after it, but these names are taken. They get the ones that they have in C++.
const renamed = { terrain: "TerrainPass", map: "MapLayout" };
for (const kind of [...recipe.properties.layout.oneOf, ...recipe.properties.passes.items.oneOf]) {
  kind.title = renamed[kind.title] ?? kind.title;
}
recipe.properties.seed = {
  description: "The seed to use if none is passed.",
  tsType: "number | bigint | string",
};
recipe.properties.chunk = {
  description: recipe.properties.chunk.description,
  tsType: "readonly [x: number, y: number]",
};
recipe.properties.floors = {
  description: recipe.properties.floors.description,
  tsType: `{
    width?: number | null;
    height?: number | null;
    layout?: Record<string, unknown> | null;
    passes?: Recipe["passes"] | null;
    require?: string[] | null;
    description?: string;
  }[]`,
};

// Shared definitions would each become an exported name, so they are written in place.
const { definitions, ...outline } = json(c._uc_map_schema());
definitions.recipe = { tsType: "Recipe" };
definitions.point = { tsType: "[x: number, y: number]" };
const map = JSON.parse(JSON.stringify(outline), (_key, schema) =>
  schema?.$ref ? { ...definitions[schema.$ref.split("/").at(-1)] } : schema,
);
map.properties.stats.required = Object.keys(map.properties.stats.properties);

const exportOptions = json(c._uc_export_schema());
exportOptions.properties.font = {
  description: "png, uvtt: the bytes of a .ttf or .otf file to letter with, for any script.",
  tsType: "Uint8Array",
};

await writeStandalone(folder);
console.log(
  [
    "// Generated from the library's JSON Schemas.\n",
    await declare("Recipe", recipe),
    await declare("MapJson", map),
    await declare("ExportOptions", exportOptions),
    names("PresetName", json(c._uc_presets())),
    names("FormatName", json(c._uc_formats())),
  ].join("\n"),
);
