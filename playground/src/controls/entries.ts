// The wording and first values of lists, which the schema does not give.

import { isObject, type Json, type JsonObject } from "../recipe/json";
import { labelOf, type Schema } from "../recipe/schema";

interface Manner {
  title: string;
  add: string;
  /** A new entry, which is valid as it stands if any can be. */
  fresh: (number: number) => JsonObject;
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

const table = (fresh: Manner["fresh"]): Manner => ({ title: "Table", add: "Add a row", fresh });

/** Several lists share a name, so each is known by a field that only its entries have. */
const manners: Record<string, Manner> = {
  rows: {
    title: "Drawn rooms",
    add: "Draw a room",
    fresh: (number) => ({ name: `vault ${number}`, role: "treasure", rows: vault }),
  },
  tile: { title: "Legend", add: "Add a character", fresh: () => ({ kind: "treasure" }) },
  id: { title: "Rooms", add: "Add a room", fresh: (number) => ({ id: `room ${number}` }) },
  from: { title: "Links", add: "Add a link", fresh: () => ({}) },
  key_depth: {
    title: "Carried keys",
    add: "Add a key",
    fresh: (number) => ({ tag: `relic ${number}` }),
  },
  next_to: { title: "Props", add: "Add a prop", fresh: () => ({ kind: "statue" }) },
  spacing: table(() => ({ kind: "monster" })),
  bridges: table((number) => ({ name: `ground ${number}` })),
  props: table((number) => ({ name: `room ${number}`, props: [{ kind: "statue" }] })),
  text: table(() => ({ table: "monster", text: "{2d4} giant rats" })),
};

export function mannerOf(name: string, { properties = {} }: Schema): Manner {
  const known = Object.entries(manners).find(([field]) => field in properties)?.[1];
  return known ?? { title: labelOf(name), add: "Add", fresh: () => ({}) };
}

const namingKeys = ["name", "id", "tag", "kind", "table"];

export function entryTitle(entry: Json | undefined, index: number): string {
  const fields = isObject(entry) ? entry : {};
  const isText = (text: Json | undefined): text is string =>
    typeof text === "string" && text !== "";
  const ends = [fields.from, fields.to].filter(isText).join(" – ");
  return labelOf(
    [...namingKeys.map((key) => fields[key]), ends].find(isText) ?? `entry ${index + 1}`,
  );
}

/** A few of an entry's plain values, to show while it is folded. */
export function entryDetail(entry: Json | undefined): string {
  return Object.entries(isObject(entry) ? entry : {})
    .filter(
      ([key, value]) => ![...namingKeys, "from", "to"].includes(key) && typeof value !== "object",
    )
    .map(([key, value]) => `${key.replaceAll("_", " ")} ${value as string}`)
    .join(", ");
}
