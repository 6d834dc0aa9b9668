import type { Catalogue, Order } from "../engine/level";
import { withValue, type Json } from "./json";
import { startsFromMap } from "./layouts";
import { derive } from "./settings";

/** A whole map is too long for a link. */
export function hasLink({ recipe, map }: Order): boolean {
  return !map && !startsFromMap(recipe);
}

/** The fragment of a link, such as `#preset=crypt&seed=7&passes.2.count=3`. */
export function fragmentOf(catalogue: Catalogue, { recipe, seed }: Order): string {
  const { preset, settings } = derive(catalogue, recipe);
  const query = new URLSearchParams(preset ? { preset, seed } : { seed });
  for (const [path, value] of settings) query.append(path.join("."), spelled(value));
  return `#${query}`;
}

/** What a fragment asks for, which is not yet known to be valid. */
export function orderOf({ presets }: Catalogue, fragment: string): Order {
  const query = new URLSearchParams(fragment.slice(1));
  const name = query.get("preset");
  let recipe =
    name === null ? {} : presets.find((preset) => preset.name === name.toLowerCase())?.recipe;
  if (!recipe) throw new Error(`there is no preset called "${name}"`);
  for (const [key, text] of query) {
    if (key === "preset" || key === "seed") continue;
    recipe = withValue(recipe, key.split("."), parsed(text) ?? undefined);
  }
  return { recipe, seed: query.get("seed") ?? "1" };
}

/** JSON, but text goes without quotes if it reads back the same. */
export function spelled(value: Json): string {
  const bare = typeof value === "string" && /^[a-z][\w-]*$/i.test(value) && parsed(value) === value;
  return bare ? value : JSON.stringify(value);
}

function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}
