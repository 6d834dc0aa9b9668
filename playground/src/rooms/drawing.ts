// A drawn room as a grid of characters, and the brushes that paint it.

import { colors, terrainColors } from "../map/palette";
import { isObject, type JsonObject } from "../recipe/json";
import { labelOf, sameJson } from "../recipe/schema";
import { entryTitle } from "../controls/entries";

export type Grid = string[][];

export interface RoomBrush {
  name: string;
  symbol: string;
  /** Its entry in the legend, unless it is one of the four characters that need none. */
  meaning?: JsonObject;
}

const plainColors: Record<string, string> = {
  "#": colors.masonry,
  ".": colors.paper,
  "+": colors.wood,
  " ": colors.rock,
};

const usualBrushes: RoomBrush[] = [
  { name: "Wall", symbol: "#" },
  { name: "Floor", symbol: "." },
  { name: "Opening", symbol: "+" },
  { name: "Outside", symbol: " " },
  { name: "Pillar", symbol: "O", meaning: { tile: "obstacle" } },
  { name: "Water", symbol: "~", meaning: { terrain: { name: "water", cost: 2 } } },
  { name: "Lava", symbol: "^", meaning: { terrain: { name: "lava", blocks: true } } },
  { name: "Monster", symbol: "M", meaning: { kind: "monster" } },
  { name: "Treasure", symbol: "$", meaning: { kind: "treasure" } },
];

export function freeSymbol(legend: JsonObject, wanted = "$"): string | undefined {
  return [wanted, ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((symbol) => !(symbol in legend));
}

/** The usual ones, under the characters that this legend has or leaves for them, then its own. */
export function brushesFor(legend: JsonObject): RoomBrush[] {
  const usual = usualBrushes.map((brush) => {
    if (!brush.meaning) return brush;
    const known = Object.keys(legend).find((symbol) => sameJson(legend[symbol], brush.meaning));
    return { ...brush, symbol: known ?? freeSymbol(legend, brush.symbol) ?? "." };
  });
  const own = Object.entries(legend)
    .filter(([key]) => [...key].length === 1 && !usual.some(({ symbol }) => symbol === key))
    .map(([symbol, entry], index) => {
      const meaning = entry as JsonObject;
      const name = typeof meaning.tile === "string" ? labelOf(meaning.tile) : undefined;
      return { name: name ?? entryTitle(meaning.terrain ?? meaning, index), symbol, meaning };
    });
  return [...usual, ...own];
}

export function colorOf({ symbol, meaning }: Omit<RoomBrush, "name">): string {
  if (!meaning) return plainColors[symbol] ?? colors.paper;
  if (isObject(meaning.terrain))
    return terrainColors.get(meaning.terrain.name as string) ?? colors.ground;
  return meaning.tile === "obstacle" || meaning.tile === "wall" ? colors.obstacle : colors.paper;
}

const margin = 2;

/** With space all round, to grow into. */
export function gridOf(rows: string[]): Grid {
  const lines = rows.map((row) => [...row]);
  const width = Math.max(5, ...lines.map(({ length }) => length)) + 2 * margin;
  return Array.from({ length: Math.max(5, lines.length) + 2 * margin }, (_, y) =>
    Array.from({ length: width }, (_, x) => lines[y - margin]?.[x - margin] ?? " "),
  );
}

export function rowsOf(grid: Grid): string[] {
  const isInk = (symbol: string) => symbol !== " ";
  const isUsed = (row: string[]) => row.some(isInk);
  const left = Math.min(...grid.filter(isUsed).map((row) => row.findIndex(isInk)));
  return grid
    .slice(grid.findIndex(isUsed), grid.findLastIndex(isUsed) + 1)
    .map((row) => row.slice(left).join("").trimEnd());
}
