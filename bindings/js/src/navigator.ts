import type { Dungeon } from "./dungeon.js";
import { badInput } from "./error.js";
import { pointOf } from "./input.js";
import type { Door, Marker, Point, PointLike, Prop, Room, Terrain } from "./parts.js";
import type { Runtime } from "./runtime.js";

/** How someone moves. A step costs what the terrain that it ends on does, and floor costs 1. */
export interface Travel {
  /** Eight directions, at the same cost as four. No corner is cut, and no door is passed aslant. */
  diagonal?: boolean;
  /** If false, only doors that stand open are passed. */
  opensDoors?: boolean;
  /** If false, the keys that are held open no lock and cross no terrain. */
  usesKeys?: boolean;
  /** Searches look no further. */
  maxCost?: number;
}

/** The same for every tile of a wide door. A door that is open is none of the others. */
export interface DoorState {
  open: boolean;
  /** It passes for wall. */
  hidden: boolean;
  /** It takes its key. If it has none, nobody opens it. */
  locked: boolean;
  /** It is entered only in its `one_way` direction. */
  latched: boolean;
}

export interface TileInfo {
  tile: number;
  room: Room | null;
  terrain: Terrain | null;
  prop: Prop | null;
  door: Door | null;
  doorState: DoorState | null;
  markers: Marker[];
  /** By `setBlocked`. */
  blocked: boolean;
  blocksSight: boolean;
}

/** Tiles, and a cost for each. */
export interface TileCosts {
  readonly tiles: Point[];
  readonly costs: ArrayLike<number> & Iterable<number>;
}

const maxTravelCost = 1_000_000_000;
const maxSightRadius = 16_384;
/** In the order of their bits. */
const doorFlags = ["open", "hidden", "locked", "latched"] as const;
const travelKeys = new Set(["diagonal", "opensDoors", "usesKeys", "maxCost"]);

const abandoned = new FinalizationRegistry<{ runtime: Runtime; handle: number }>(
  ({ runtime, handle }) => runtime.c._uc_navigator_free(handle),
);

/** WebAssembly would take any other value for some integer. */
function whole(path: string, value: number): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  throw badInput(path, `${String(value)} is not a whole number of 32 bits`);
}

function wholePoint(path: string, point: PointLike): Point {
  const result = Array.isArray(point) ? (point as Point) : pointOf(point);
  whole(path, result[0]);
  whole(path, result[1]);
  return result;
}

const capped = (path: string, value: number, most: number) =>
  value === Infinity ? most : whole(path, value);

function travelBits(travel: Travel): number {
  for (const key in travel) {
    if (!travelKeys.has(key))
      throw badInput(key, `unknown option; choose from ${[...travelKeys].join(", ")}`);
  }
  const { diagonal = false, opensDoors = true, usesKeys = true } = travel;
  return (diagonal ? 1 : 0) | (opensDoors ? 0 : 2) | (usesKeys ? 0 : 4);
}

const maxCostOf = ({ maxCost = Infinity }: Travel) => capped("maxCost", maxCost, maxTravelCost);

function pointsIn(numbers: Int32Array, first: number, count: number): Point[] {
  const points: Point[] = [];
  for (let at = first; points.length < count; at += 2)
    points.push([numbers[at]!, numbers[at + 1]!]);
  return points;
}

/** Most games only ask a field for single tiles, so its points are made on first use. */
class Field implements TileCosts {
  readonly #coordinates: Int32Array;
  #tiles?: Point[];

  constructor(
    coordinates: Int32Array,
    readonly costs: Int32Array,
  ) {
    this.#coordinates = coordinates;
  }

  get tiles(): Point[] {
    return (this.#tiles ??= pointsIn(this.#coordinates, 0, this.costs.length));
  }
}

/**
 * A map in play, by the rules that the checker proves it under. It starts with no keys, and with
 * every door shut. A query takes time for the tiles that it visits alone.
 */
export class Navigator {
  readonly dungeon: Dungeon;

  readonly #runtime: Runtime;
  /** 0 once it is freed. */
  #handle: number;

  /** @internal */
  constructor(runtime: Runtime, dungeon: Dungeon, handle: number) {
    this.dungeon = dungeon;
    this.#runtime = runtime;
    this.#handle = runtime.checked("navigator", handle);
    abandoned.register(this, { runtime, handle }, this);
  }

  /** A negative count takes keys away. */
  addKey(tag: string, count = 1): void {
    const { c } = this.#runtime;
    this.#runtime.withText("tag", tag, (text) =>
      this.#checked(c._uc_navigator_add_key(this.#live(), text, whole("count", count))),
    );
  }

  keyCount(tag: string): number {
    const { c } = this.#runtime;
    return this.#runtime.withText("tag", tag, (text) =>
      this.#checked(c._uc_navigator_key_count(this.#live(), text)),
    );
  }

  /** Opens, shuts, finds or locks a door, whatever keys are held. What is left out is false. */
  setDoor(tile: PointLike, state: Partial<DoorState>): void {
    let bits = 0;
    for (const [name, isSet] of Object.entries(state)) {
      const bit = (doorFlags as readonly string[]).indexOf(name);
      if (bit < 0) throw badInput(name, `unknown state; choose from ${doorFlags.join(", ")}`);
      if (isSet) bits |= 1 << bit;
    }
    const [x, y] = wholePoint("tile", tile);
    this.#checked(this.#runtime.c._uc_navigator_set_door(this.#live(), x, y, bits));
  }

  /** Nobody steps on a blocked tile or passes through it, but a way may start or end there. */
  setBlocked(tile: PointLike, blocked = true): void {
    const [x, y] = wholePoint("tile", tile);
    this.#checked(this.#runtime.c._uc_navigator_set_blocked(this.#live(), x, y, blocked ? 1 : 0));
  }

  /** False unless `to` is next to `from`. Only `from` must be on the map. */
  canStep(from: PointLike, to: PointLike, travel: Travel = {}): boolean {
    return this.#step("_uc_navigator_can_step", from, to, travel);
  }

  /** The same, and if so it opens the door at `to`, which spends a small key on a small lock. */
  step(from: PointLike, to: PointLike, travel: Travel = {}): boolean {
    return this.#step("_uc_navigator_step", from, to, travel);
  }

  /** A cheapest way with both of its ends, and the cost so far at each; empty if there is none. */
  findPath(from: PointLike, to: PointLike, travel: Travel = {}): TileCosts {
    const { c, scratch } = this.#runtime;
    const [x, y] = wholePoint("from", from);
    const [toX, toY] = wholePoint("to", to);
    const [bits, most] = [travelBits(travel), maxCostOf(travel)];
    const count = this.#checked(
      c._uc_navigator_find_path(this.#live(), x, y, toX, toY, bits, most, scratch),
    );
    const costs: number[] = [];
    for (const first = this.#lent(1); costs.length < count;)
      costs.push(c.HEAP32[first + costs.length]!);
    return { tiles: pointsIn(c.HEAP32, this.#lent(0), count), costs };
  }

  /** Every tile from which a goal can be reached, and the cost of going to the nearest. */
  distanceField(goals: Iterable<PointLike>, travel: Travel = {}): TileCosts {
    const { c, scratch } = this.#runtime;
    const numbers = Int32Array.from([...goals].flatMap((goal) => wholePoint("goals", goal)));
    const [bits, most] = [travelBits(travel), maxCostOf(travel)];
    const count = this.#runtime.withBytes(new Uint8Array(numbers.buffer), (data, size) =>
      this.#checked(
        c._uc_navigator_distance_field(this.#live(), data, size / 8, bits, most, scratch),
      ),
    );
    const copy = (first: number, length: number) => c.HEAP32.slice(first, first + length);
    return new Field(copy(this.#lent(0), 2 * count), copy(this.#lent(1), count));
  }

  /** In the last field; null if the tile is not in it. */
  distance(tile: PointLike): number | null {
    const [x, y] = wholePoint("tile", tile);
    const cost = this.#runtime.c._uc_navigator_distance(this.#live(), x, y);
    return cost < 0 ? null : cost;
  }

  /** In the last field, the next tile on a cheapest way to a goal; null on a goal. */
  nextStep(tile: PointLike): Point | null {
    const { c, scratch } = this.#runtime;
    const [x, y] = wholePoint("tile", tile);
    if (!c._uc_navigator_next_step(this.#live(), x, y, scratch)) return null;
    return [this.#runtime.field(scratch, 0), this.#runtime.field(scratch, 1)];
  }

  /** The tiles in sight, walls too, whose centres are within `radius` and a half. */
  fieldOfView(eye: PointLike, radius = Infinity): Point[] {
    const { c, scratch } = this.#runtime;
    const [x, y] = wholePoint("eye", eye);
    const reach = capped("radius", radius, maxSightRadius);
    const count = this.#checked(c._uc_navigator_field_of_view(this.#live(), x, y, reach, scratch));
    return pointsIn(c.HEAP32, this.#lent(0), count);
  }

  /** Whether the tile is in the last field of view. */
  isVisible(tile: PointLike): boolean {
    const [x, y] = wholePoint("tile", tile);
    return this.#runtime.c._uc_navigator_is_visible(this.#live(), x, y) !== 0;
  }

  /** Whether `target` would be in the field of view from `eye`. */
  lineOfSight(eye: PointLike, target: PointLike): boolean {
    const ends = [...wholePoint("eye", eye), ...wholePoint("target", target)];
    return this.#checked(this.#runtime.c._uc_navigator_line_of_sight(this.#live(), ...ends)) !== 0;
  }

  at(tile: PointLike): TileInfo {
    // Reading a list for the first time uses the scratch space too.
    const { rooms, terrains, props, doors, markers } = this.dungeon;
    const { c, scratch } = this.#runtime;
    this.#checked(c._uc_navigator_at(this.#live(), ...wholePoint("tile", tile), scratch));
    const field = (index: number) => this.#runtime.field(scratch, index);
    const is = (flag: keyof DoorState) => (field(5) & (1 << doorFlags.indexOf(flag))) !== 0;
    const door = doors[field(4)] ?? null;
    const here = c.HEAP32.subarray(this.#lent(9), this.#lent(9) + field(8));
    return {
      tile: field(0),
      room: rooms[field(1)] ?? null,
      terrain: terrains[field(2)] ?? null,
      prop: props[field(3)] ?? null,
      door,
      doorState: door && {
        open: is("open"),
        hidden: is("hidden"),
        locked: is("locked"),
        latched: is("latched"),
      },
      markers: Array.from(here, (index) => markers[index]!),
      blocked: field(6) !== 0,
      blocksSight: field(7) !== 0,
    };
  }

  /** Frees its memory at once, which the garbage collector otherwise does in its own time. */
  free(): void {
    abandoned.unregister(this);
    this.#runtime.c._uc_navigator_free(this.#handle);
    this.#handle = 0;
  }

  #step(
    name: `_uc_navigator_${"can_step" | "step"}`,
    from: PointLike,
    to: PointLike,
    travel: Travel,
  ): boolean {
    const ends = [...wholePoint("from", from), ...wholePoint("to", to)];
    return this.#checked(this.#runtime.c[name](this.#live(), ...ends, travelBits(travel))) !== 0;
  }

  #live(): number {
    if (!this.#handle) throw badInput("", "the navigator has been freed");
    return this.#handle;
  }

  #checked(result: number): number {
    if (result >= 0) return result;
    throw this.#runtime.readError(this.#runtime.c._uc_navigator_error(this.#handle));
  }

  /** Where in `HEAP32` the list starts that this field of the scratch space points to. */
  #lent(field: number): number {
    return this.#runtime.field(this.#runtime.scratch, field) >> 2;
  }
}
