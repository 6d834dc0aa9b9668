// What the page needs to know of the library. What no schema says is found by asking it.

import type { Recipe, Undercroft } from "undercroft";
import type { JsonObject } from "../recipe/json";
import { withoutDefaults, type Schema } from "../recipe/schema";
import { problemOf, type Catalogue, type Problem } from "./level";

function refusalOf(uc: Undercroft, recipe: JsonObject): Problem | undefined {
  try {
    uc.completeRecipe(recipe);
    return undefined;
  } catch (error) {
    return problemOf(error);
  }
}

export function shortened(schema: Schema, recipe: Recipe): JsonObject {
  return withoutDefaults(schema, { ...(recipe as JsonObject), seed: undefined });
}

export function catalogueOf(uc: Undercroft): Catalogue {
  const recipeSchema: Schema = uc.schema();
  const { floors, layout, passes } = recipeSchema.properties!;
  // A floor is a patch, in which a default or a null says something, so floors are kept whole.
  delete floors!.items;

  const follows = (...kinds: Schema[]) =>
    refusalOf(uc, {
      layout: { kind: "halls" },
      passes: kinds.map(({ title }) => ({ kind: title })),
    });
  passes!.items!.oneOf!.sort((a, b) => (follows(a, b) ? 1 : -1));

  const layoutsWith = (key: string, value: number | number[]) =>
    layout!
      .oneOf!.map(({ title }) => title!)
      .filter((kind) => {
        const plain = refusalOf(uc, { layout: { kind } });
        const refusal = refusalOf(uc, { layout: { kind }, [key]: value });
        // A layout that is not valid while empty is one of a designer's whole levels.
        return plain ? key === "depth" : !refusal;
      });

  return {
    version: uc.version,
    recipeSchema,
    mapSchema: uc.schema("map"),
    exportSchema: uc.schema("export"),
    presets: uc.presets().map(({ name, summary }) => ({
      name,
      summary,
      recipe: shortened(recipeSchema, uc.completeRecipe(name)),
    })),
    formats: uc.formats(),
    layoutsWith: { depth: layoutsWith("depth", 0), chunk: layoutsWith("chunk", [0, 0]) },
  };
}
