// What the worker and the page say to each other.

import type {
  Chunk,
  Door,
  Format,
  ReadOptions,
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
  /** By a key of the recipe: the kinds of layout that take it. */
  layoutsWith: Record<"depth" | "chunk", string[]>;
}

/** A map that no recipe makes, as the arguments of `readMap`. */
export interface OwnMap {
  bytes: Uint8Array;
  options: ReadOptions;
}

/** What decides a map. The seed is as it was typed. */
export interface Order {
  recipe: JsonObject;
  seed: string;
  /** If there is one, it is the map. */
  map?: OwnMap;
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
  /** By zone. */
  zoneShades?: number[];
  /** The walkthrough's tiles, by index. */
  route?: Int32Array;
}

/** A map with all that the page shows of it. Its picture is plain rock and ground. */
export interface Level extends Picture {
  id: number;
  /** Absent if no recipe makes this map: it was painted, or came from a file. */
  order?: Order;
  checksum: string;
  title: string;
  chunk: Chunk | null;
  isLastFloor: boolean;
  /** The tags of the keys that lie on earlier floors of its adventure. */
  brought: string[];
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
  passed: boolean;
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
