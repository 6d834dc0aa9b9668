// The wording and first values of lists, which the schema does not give.

import { isObject, type Json, type JsonObject } from "../recipe/json";
import { labelOf, type Schema } from "../recipe/schema";

interface Manner {
  title: string;
  add: string;
  /** A new entry that is valid as it stands. */
  fresh: (count: number) => JsonObject;
}

const vault = [
  " ####### ",
  "##.....##",
  "#..#.#..#",
  "+.......+",
  "#..#.#..#",
  "##.....##",
  " ####### ",
];

const manners: Record<string, Manner> = {
  prefabs: {
    title: "Drawn rooms",
    add: "Draw a room",
    fresh: (count) => ({ name: `vault ${count + 1}`, role: "treasure", rows: vault }),
  },
  legend: { title: "Legend", add: "Add a character", fresh: () => ({ kind: "treasure" }) },
  table: { title: "Table", add: "Add a row", fresh: () => ({ kind: "monster" }) },
};

export function mannerOf(list: string): Manner {
  return manners[list] ?? { title: labelOf(list), add: "Add", fresh: () => ({}) };
}

/** Several passes call their list a table, and a row of text is not a row of markers. */
export function freshEntry(manner: Manner, { properties }: Schema, count: number): JsonObject {
  return properties?.text ? { table: "monster", text: "{2d4} giant rats" } : manner.fresh(count);
}

export function entryTitle(entry: Json | undefined, index: number): string {
  const names = isObject(entry) ? [entry.name, entry.tag, entry.kind, entry.table] : [];
  const name = names.find((text): text is string => typeof text === "string" && text !== "");
  return labelOf(name ?? `entry ${index + 1}`);
}

/** A few of an entry's plain values, to show while it is folded. */
export function entryDetail(entry: Json | undefined): string {
  return Object.entries(isObject(entry) ? entry : {})
    .filter(([key, value]) => !["kind", "name", "tag"].includes(key) && typeof value !== "object")
    .map(([key, value]) => `${key.replaceAll("_", " ")} ${value as string}`)
    .join(", ");
}
