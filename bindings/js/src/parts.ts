import type { MapJson } from "./schema.js";

/** The values in `Dungeon.tiles`. More kinds may follow, so ask `Dungeon.isWalkable`. */
export const Tile = { floor: 0, wall: 1, door: 2 } as const;

/** x runs east and y runs south, from 0. */
export type Point = readonly [x: number, y: number];

/** `x`, `y`, `w` and `h` are the smallest rectangle around the room's floor. */
export interface Room {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** The room's floor tile nearest the middle of its bounds. */
  readonly center: Point;
  /** `start`, `exit`, `boss`, `treasure`, `normal`, or a drawn room's own. */
  readonly role: string;
  /** A drawn room's name; otherwise empty. */
  readonly name: string;
}

export interface Door {
  readonly x: number;
  readonly y: number;
  readonly secret: boolean;
  /** The tag of the key that opens it, or null. A `small` key opens any one door, and is spent. */
  readonly key: string | null;
}

/** Something for the game to put on a floor tile. Those of the kind `key` open doors. */
export interface Marker {
  readonly x: number;
  readonly y: number;
  readonly kind: string;
  readonly tag: string;
}

export type Stats = MapJson["stats"];

export interface WalkthroughStep {
  action: "enter" | "take_key" | "open_door" | "leave";
  x: number;
  y: number;
  /** The tag of the key that is taken or used. */
  key: string | null;
  /** Tiles walked so far, which is the step's index in `route`. */
  distance: number;
}

/** A way through that takes only the keys needed, and uses no secret door. */
export interface Walkthrough {
  length: number;
  /** Steps onto a tile that was already visited. */
  backtracking: number;
  steps: WalkthroughStep[];
  /** Every tile walked, from the entrance to the exit. */
  route: Point[];
}

/** What `undercroft check --json` prints. */
export interface Report {
  /** Connected, and playable if it has an entrance and an exit. */
  passed: boolean;
  connected: boolean;
  playable: boolean;
  verdict:
    | "playable"
    | "no_endpoints"
    | "exit_out_of_reach"
    | "key_out_of_reach"
    | "secret_door_needed"
    | "can_be_stranded"
    | "undecided";
  /** Why it is not playable. */
  reason: string | null;
  stats: Stats;
  /** The largest 100 connected parts, each by its first tile. */
  components: { x: number; y: number; tiles: number }[];
  border_break_count: number;
  /** The first 100 walkable tiles on the map's edge. */
  border_breaks: Point[];
  walkthrough: Walkthrough | null;
}

export interface ExportedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}
