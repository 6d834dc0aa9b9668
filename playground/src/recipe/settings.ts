import type { Catalogue } from "../engine/level";
import { isObject, type Json, type JsonObject, type Path } from "./json";
import { kindOf, sameJson, withoutDefaults, type Schema } from "./schema";

/** As the command line's `--set` has it: null puts the default back. */
export type Setting = readonly [path: Path, value: Json];

/** A recipe as changes to a preset, or to the defaults. Links and command lines both say this. */
export interface Derivation {
  preset?: string;
  settings: Setting[];
}

function differences(
  schema: Schema,
  from: Json | undefined,
  to: Json | undefined,
  path: Path,
): Setting[] {
  if (sameJson(from, to)) return [];
  const { items } = schema;
  if (
    items?.type !== "string" &&
    items &&
    Array.isArray(from) &&
    Array.isArray(to) &&
    from.length === to.length
  ) {
    return to.flatMap((entry, i) => differences(items, from[i], entry, [...path, String(i)]));
  }
  const kind = kindOf(schema, to);
  if (!kind.properties || !isObject(to)) return [[path, to ?? null]];

  const sameKind = isObject(from) && kindOf(schema, from) === kind;
  // A new layout starts from its own defaults, so its options can each have a flag.
  if (!sameKind && !(path.length === 1 && !from)) return [[path, to]];
  const old = sameKind ? from : {};
  return Object.entries(kind.properties).flatMap(([key, field]) =>
    differences(field, old[key], to[key], [...path, key]),
  );
}

/** The shortest way to say a recipe. */
export function derive({ recipeSchema, presets }: Catalogue, recipe: JsonObject): Derivation {
  const target = withoutDefaults(recipeSchema, recipe);
  const length = ({ preset = "", settings }: Derivation) =>
    preset.length + JSON.stringify(settings).length;
  const from = (base: JsonObject) => differences(recipeSchema, base, target, []);
  return presets
    .map(({ name, recipe }): Derivation => ({ preset: name, settings: from(recipe) }))
    .reduce((best, next) => (length(next) < length(best) ? next : best), { settings: from({}) });
}
