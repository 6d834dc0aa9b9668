// What the files that a user opens mean for the draft.

import type { ReadOptions, Recipe, Undercroft } from "undercroft";
import { isObject, type JsonObject } from "../recipe/json";
import type { Order, OwnMap } from "./level";

export interface Opened extends Partial<Order> {
  news?: string;
  /** An option of reading that would give another map from the same file. */
  choice?: string;
}

interface Named {
  name: string;
  bytes: Uint8Array;
  /** Its start, for telling what it is. */
  text: string;
}

interface Tools {
  uc: Undercroft;
  shorten: (recipe: Recipe) => JsonObject;
}

const isJson = ({ text }: Named) => /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*\{/.test(text.slice(0, 10_000));
const isTables = ({ name, text }: Named) =>
  /\.[ct]sv$/i.test(name) && /\btext\b/i.test(text) && /\btable\b/i.test(text);

/** Of several files, the first that can name others is the one to open. */
const leaders = [/\.json$/i, /\.(tmx|tmj|ldtk)$/i, /./];

export async function openFiles(
  tools: Tools,
  files: File[],
  present: Order,
  options: ReadOptions,
): Promise<Opened> {
  const all = await Promise.all(
    files.map(async (file): Promise<Named> => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      return { name: file.name, bytes, text: new TextDecoder().decode(bytes.subarray(0, 1 << 22)) };
    }),
  );
  const main = leaders.flatMap((leader) => all.filter(({ name }) => leader.test(name)))[0]!;
  if (isTables(main)) return withTables(tools, present.recipe, main);

  // Pictures are no part of a level.
  const isBeside = (file: Named) => file !== main && !/\.(png|jpe?g|gif|webp)$/i.test(file.name);
  const beside = Object.fromEntries(all.filter(isBeside).map(({ name, bytes }) => [name, bytes]));
  const asRecipe = () =>
    seeded(tools, tools.uc.readRecipe(main.bytes, { files: beside }), main, present);
  if (isJson(main) && !/"(grid|layers|rects|levels)"\s*:/.test(main.text)) return asRecipe();
  try {
    return asMap(tools, main, { ...options, files: beside }, present);
  } catch (error) {
    // A recipe may hold a map.
    if (isJson(main) && /"(reroll|map)"\s*:/.test(main.text)) return asRecipe();
    throw error;
  }
}

function asMap(tools: Tools, file: Named, options: ReadOptions, present: Order): Opened {
  const { uc } = tools;
  const map: OwnMap = { bytes: file.bytes, options };
  const read = uc.readMap(map.bytes, options);
  const { recipe } = read;
  const order = recipe ? seeded(tools, recipe, file, present) : {};
  const others = read.warnings.find(({ path }) => path === "level");
  return { ...order, map, news: others?.message, choice: others?.path };
}

/** A file has only the number that a word stands for, so the words at hand are tried. */
function seeded({ uc, shorten }: Tools, recipe: Recipe, file: Named, present: Order): Opened {
  const number = recipe.seed?.toString();
  const quoted = /"seed"\s*:\s*("(?:[^"\\]|\\.)*")/.exec(file.text)?.[1];
  const inName = /^\w+?-(.+?)(-floor-\d+)?\./.exec(file.name)?.[1]?.replaceAll("_", " ");
  const words = [quoted && (JSON.parse(quoted) as string), present.seed, inName];
  const isSame = (seed?: string) =>
    seed?.trim() && seed !== number && String(uc.completeRecipe({ seed }).seed) === number;
  return { recipe: shorten(recipe), seed: words.find(isSame) ?? number ?? present.seed };
}

/** The sheet's tables take the place of those of the same names. */
function withTables({ uc, shorten }: Tools, recipe: JsonObject, sheet: Named): Opened {
  const passes = Array.isArray(recipe.passes) ? recipe.passes.filter(isObject) : [];
  const stock = passes.find(({ kind }) => kind === "stock") ?? { kind: "stock" };
  const others = passes.filter((pass) => pass !== stock);
  const asked = { ...recipe, passes: [...others, { ...stock, file: sheet.name }] };
  const files = { [sheet.name]: sheet.bytes };
  const read = shorten(uc.readRecipe(JSON.stringify(asked), { files }));

  const merged = (read.passes as JsonObject[]).at(-1)!;
  const old = (stock.table ?? []) as JsonObject[];
  const added = (merged.table as JsonObject[]).slice(old.length);
  const nameOf = ({ table }: JsonObject) => (table as string).toLowerCase();
  const names = new Set(added.map(nameOf));
  merged.table = [...old.filter((entry) => !names.has(nameOf(entry))), ...added];
  return { recipe: read, news: `The stock pass now has your tables: ${[...names].join(", ")}.` };
}
