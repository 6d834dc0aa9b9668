import { badInput } from "./error.js";
import { strictJson } from "./input.js";
import type { Runtime } from "./runtime.js";
import type { PresetName, Recipe } from "./schema.js";

/** A recipe, or the name of a preset. */
export type RecipeOrPreset = Recipe | PresetName;

/** The part of a map to remake: an `area` or `rooms`. */
export interface RerollOptions {
  /** In tiles. A room that its edge cuts stays whole. */
  area?: { x: number; y: number; w: number; h: number };
  /** Indices into the map's `rooms`. */
  rooms?: readonly number[];
  /** Keep that part, and remake all the rest. */
  keep?: boolean;
  /** Another layout, for this part alone. */
  layout?: Recipe["layout"];
  /** Other passes, for the new part. */
  passes?: Recipe["passes"];
}

const maxRecipes = 16;

/** @internal A recipe as it was when it was passed: a preset's name, or JSON. */
export interface RecipeText {
  readonly preset: boolean;
  readonly text: string;
}

/** @internal */
export function recipeText(recipe: RecipeOrPreset): RecipeText {
  if (typeof recipe === "string") return { preset: true, text: recipe };
  if (typeof recipe === "object" && recipe) return { preset: false, text: strictJson(recipe) };
  throw badInput("", `expected a recipe or a preset's name, not ${String(recipe)}`);
}

/** @internal The latest recipes, parsed: reading one takes longer than making a small map. */
export class RecipeCache {
  readonly #presets = new Map<string, number>();
  readonly #recipes = new Map<string, number>();

  constructor(private readonly runtime: Runtime) {}

  /** The recipe's handle, which is good until the next call. */
  handle({ preset, text }: RecipeText): number {
    const cache = preset ? this.#presets : this.#recipes;
    const known = cache.get(text);
    if (known) return known;

    const { runtime } = this;
    const handle = runtime.withText("", text, (data) =>
      preset ? runtime.c._uc_preset_recipe(data) : runtime.c._uc_read_recipe(data),
    );
    runtime.checked("recipe", handle);
    if (cache.size === maxRecipes) {
      cache.forEach((old) => runtime.c._uc_recipe_free(old));
      cache.clear();
    }
    cache.set(text, handle);
    return handle;
  }
}
