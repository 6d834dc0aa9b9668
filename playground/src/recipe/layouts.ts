import type { Draft } from "../document/history";
import type { Catalogue } from "../engine/level";
import { isObject, withValue, type JsonObject } from "./json";
import { kindOf } from "./schema";

const firstFlow = {
  rooms: [
    { id: "gate", role: "start" },
    { id: "hall" },
    { id: "den", keys: ["gold"] },
    { id: "throne", role: "boss" },
  ],
  links: [
    { from: "gate", to: "hall" },
    { from: "hall", to: "den" },
    { from: "hall", to: "throne", lock: "gold" },
  ],
};

export function layoutOf(recipe: JsonObject): JsonObject {
  return isObject(recipe.layout) ? recipe.layout : {};
}

export function layoutKind({ recipeSchema }: Catalogue, recipe: JsonObject): string {
  return kindOf(recipeSchema.properties!.layout!, recipe.layout).title!;
}

export function startsFromMap(recipe: JsonObject): boolean {
  return "reroll" in recipe || layoutOf(recipe).kind === "map";
}

/** The old layout goes on the shelf, and comes back as it was when its kind is chosen again. */
export function withLayout(
  catalogue: Catalogue,
  { recipe, shelf = {} }: Draft,
  kind: string,
  layout = shelf[kind] ?? { ...(kind === "flow" && firstFlow) },
): Partial<Draft> {
  let next = withValue(recipe, ["layout"], { ...layout, kind });
  for (const [key, kinds] of Object.entries(catalogue.layoutsWith)) {
    if (!kinds.includes(kind)) next = withValue(next, [key], undefined);
  }
  return { recipe: next, shelf: { ...shelf, [layoutKind(catalogue, recipe)]: layoutOf(recipe) } };
}
