import type { MapJson } from "./schema.js";

/**
 * The values in `Dungeon.tiles`. An obstacle is seen over but not walked on: lava, a chasm, a
 * statue. More kinds may follow, so ask `Dungeon.isWalkable` and `blocksSight`.
 */
export const Tile = { floor: 0, wall: 1, door: 2, obstacle: 3 } as const;

/** x runs east and y runs south, from 0. */
export type Point = readonly [x: number, y: number];

/** What is taken for a point: `[x, y]`, or anything with an `x` and a `y`, such as a marker. */
export type PointLike = Point | { readonly x: number; readonly y: number };

export type Direction = "north" | "east" | "south" | "west";

/** Text for people. */
export interface Note {
  /** What it is about, such as `monster` or `hook`. */
  readonly kind: string;
  readonly text: string;
}

/**
 * A drawn room's rows, padded to a rectangle, were mirrored left to right if so, given `turns`
 * quarter turns clockwise, and put with the result's top left at (x, y).
 */
export interface DrawingTransform {
  readonly x: number;
  readonly y: number;
  readonly turns: number;
  readonly mirrored: boolean;
}

/** `x`, `y`, `w` and `h` are the smallest rectangle around the room's floor and obstacles. */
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
  /** The `id` of the flow's room that it is. */
  readonly node?: string;
  readonly drawing?: DrawingTransform;
  /** What it was furnished as, such as `library`. */
  readonly purpose?: string;
  readonly notes?: readonly Note[];
}

export interface Door {
  readonly x: number;
  readonly y: number;
  readonly secret: boolean;
  /** The tag of the key that opens it, or null. A `small` key opens any one door, and is spent. */
  readonly key: string | null;
  /** The same for the tiles of one wide door, which open as one. */
  readonly group?: number;
  /** The only direction of travel. */
  readonly one_way?: Direction;
  /** A one-way door that opens both ways once it has been passed. */
  readonly latch?: boolean;
}

/** Something for the game to put on a floor tile. Those of the kind `key` open doors. */
export interface Marker {
  readonly x: number;
  readonly y: number;
  readonly kind: string;
  readonly tag: string;
  /** The same for the members of one pack. */
  readonly group?: number;
}

/** A kind of ground, such as water or lava. */
export interface Terrain {
  readonly name: string;
  /** If so it lies on obstacles, and otherwise on floor. */
  readonly blocks: boolean;
  /** The price of a step onto it, where floor is 1. */
  readonly cost: number;
  /** The tag of the key whose holder may cross it though it blocks, or null. */
  readonly needs: string | null;
}

export interface Light {
  /** In tiles. */
  readonly radius: number;
  /** `#rrggbb` */
  readonly color: string;
}

/** A piece of furniture or scenery. */
export interface Prop {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly kind: string;
  readonly facing: Direction;
  /** If so it stands on obstacles. */
  readonly blocks: boolean;
  readonly light?: Light;
}

/** A run of walkable tiles on a chunk's edge. The neighbour has the same run on its own. */
export interface ChunkOpening {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly side: Direction;
}

/** Where a map lies in an endless world. */
export interface Chunk {
  /** In chunks. */
  readonly position: Point;
  /** Of its top left tile, in the world's tiles. */
  readonly origin: Point;
  readonly openings: readonly ChunkOpening[];
}

type AtLeast<T, Keys extends keyof T> = Pick<T, Keys> & Partial<T>;

/** A map of your own, for `Undercroft.fromParts`. The fields mean what `Dungeon`'s do. */
export interface DungeonParts {
  width: number;
  height: number;
  tiles: Uint8Array | number[];
  /** Without it, a room has all floor and obstacles in its bounds. */
  roomGrid?: Int32Array | number[];
  terrainGrid?: Int32Array | number[];
  entrance?: PointLike | null;
  exit?: PointLike | null;
  rooms?: AtLeast<Room, "x" | "y" | "w" | "h">[];
  /** Door tiles left out are plain doors. */
  doors?: AtLeast<Door, "x" | "y">[];
  markers?: AtLeast<Marker, "x" | "y">[];
  terrains?: AtLeast<Terrain, "name">[];
  props?: AtLeast<Prop, "x" | "y">[];
  title?: string;
  notes?: Note[];
}

/** Input that was taken, but may not mean what its author thinks. */
export interface Warning {
  /** As in `UndercroftError`. */
  readonly path: string;
  /** Complete and ready to show. */
  readonly message: string;
}

export interface CheckOptions {
  /** The tags of the keys that the player brings from elsewhere; a small key once for each. */
  keys?: readonly string[];
}

export type Stats = MapJson["stats"];

export interface WalkthroughStep {
  action:
    "enter" | "take_key" | "open_door" | "leave" | "cross_terrain" | "pass_one_way" | "open_latch";
  x: number;
  y: number;
  /** The tag of the key that is taken or used. */
  key: string | null;
  /** Tiles walked so far, which is the step's index in `route`. */
  distance: number;
  /** An index into `rooms`, if the step is in one or at its door. */
  room?: number;
  /** The name of the terrain that is crossed. */
  terrain?: string;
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
  /** If it is one, it passes only if it opens to all four sides. */
  chunk?: Chunk;
  /** The map's `warnings`. A misspelt key may have changed the verdict. */
  warnings: Warning[];
}

/** What `undercroft check --json` prints for several floors. */
export interface AdventureReport {
  /** Playable, and each floor connected. */
  passed: boolean;
  playable: boolean;
  verdict: Report["verdict"] | "stairs_do_not_meet";
  /** Why it is not playable, with the floor. */
  reason: string | null;
  /** The locks whose keys lie on earlier floors. */
  carried: { tag: string; key_depth: number; lock_depth: number }[];
  /** Each floor's own, for a player who brings those keys. */
  floors: Omit<Report, "warnings">[];
}

export interface ExportedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}
