// What the worker and the page say to each other.

import type {
  Door,
  Format,
  Marker,
  Point,
  Prop,
  Report,
  Room,
  Stats,
  Terrain,
  WalkthroughStep,
  Warning,
} from "undercroft";
import type { JsonObject } from "../recipe/json";
import type { Schema } from "../recipe/schema";

export interface Catalogue {
  version: string;
  recipeSchema: Schema;
  mapSchema: Schema;
  exportSchema: Schema;
  presets: { name: string; summary: string; recipe: JsonObject }[];
  formats: Format[];
}

/** What decides a map. The seed is as it was typed. */
export interface Order {
  recipe: JsonObject;
  seed: string;
}

/** For each tile, an index into the palette. */
export interface Picture {
  width: number;
  height: number;
  shades: Uint8Array;
}

export type Overlay = "none" | "walkthrough" | "distance" | "zones";

export interface Layer {
  overlay: Overlay;
  shades?: Uint8Array;
  /** Each tile's distance or zone, or -1. */
  values?: Int32Array;
  /** The greatest of `values`. */
  most?: number;
  /** The walkthrough's tiles, by index. */
  route?: Int32Array;
}

/** A map with all that the page shows of it. Its picture is plain rock and ground. */
export interface Level extends Picture {
  id: number;
  /** Absent if no recipe makes this map: it was drawn or edited in a file. */
  order?: Order;
  checksum: string;
  tiles: Uint8Array;
  entrance: Point | null;
  exit: Point | null;
  rooms: readonly Room[];
  roomGrid: Int32Array;
  doors: readonly Door[];
  markers: readonly Marker[];
  terrains: readonly Terrain[];
  /** Absent if there are no terrains. */
  terrainGrid?: Int32Array;
  props: readonly Prop[];
  warnings: readonly Warning[];
  stats: Stats;
  verdict: Report["verdict"];
  reason: string | null;
  steps: WalkthroughStep[];
  layer: Layer;
}

export function terrainAt(
  { width, terrains, terrainGrid }: Level,
  [x, y]: Point,
): Terrain | undefined {
  return terrains[terrainGrid?.[y * width + x] ?? -1];
}

export interface Problem {
  /** The option at fault; may be empty. */
  path: string;
  message: string;
}

export function problemOf(error: unknown): Problem {
  const { path = "", message = String(error) } = error as Partial<Problem>;
  return { path, message };
}

/** Whether the exit is an adventure's goal, and no way down. */
export function isLastFloor({ exit, markers }: Pick<Level, "exit" | "markers">): boolean {
  return markers.some(({ x, y, kind }) => kind === "goal" && x === exit?.[0] && y === exit[1]);
}
