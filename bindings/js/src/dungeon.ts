import { badInput } from "./error.js";
import type { HandlePool, Lease } from "./handles.js";
import { pointOf, strictJson } from "./input.js";
import { ListReader } from "./lists.js";
import { Navigator } from "./navigator.js";
import type {
  CheckOptions,
  Chunk,
  Door,
  DungeonParts,
  ExportedFile,
  Marker,
  Note,
  Point,
  PointLike,
  Prop,
  Report,
  Room,
  Stats,
  Terrain,
  Warning,
} from "./parts.js";
import type { Runtime } from "./runtime.js";
import type { ExportOptions, FormatName, MapJson, Recipe } from "./schema.js";
import { handySeed } from "./seed.js";

const decoder = new TextDecoder();

/** A tile's position, as two arguments or one. */
type Position = [x: number, y: number] | [point: PointLike];

/** A finished map. It needs no freeing, and all but its size and tiles is read on first use. */
export class Dungeon {
  readonly width: number;
  readonly height: number;
  /**
   * Row by row: the tile at (x, y) is `tiles[y * width + x]`. This is your own copy. `tileAt`,
   * `isWalkable`, `blocksSight`, `isSolid` and `parts` follow your changes to it; nothing else does.
   */
  readonly tiles: Uint8Array<ArrayBuffer>;

  readonly #runtime: Runtime;
  readonly #pool: HandlePool;
  readonly #lease: Lease;
  #known?: Map<string, unknown>;

  /** @internal `open` makes the same map again, if the pool has freed `handle`. */
  constructor(runtime: Runtime, pool: HandlePool, handle: number, open: () => number) {
    const { c } = runtime;
    this.width = c._uc_dungeon_width(handle);
    this.height = c._uc_dungeon_height(handle);
    this.#runtime = runtime;
    this.#pool = pool;
    this.#lease = { handle, weight: this.width * this.height, open };
    this.tiles = runtime.copyBytes(c._uc_dungeon_tiles(this.#handle()), this.#lease.weight);
  }

  /** 16 hex digits, the same on every platform and in every language. */
  get checksum(): string {
    const { c } = this.#runtime;
    return this.#once("checksum", (map) => c.UTF8ToString(c._uc_dungeon_checksum(map)));
  }

  /** A bigint if no number holds it exactly; null for an imported map that did not say. */
  get seed(): number | bigint | null {
    const runtime = this.#runtime;
    return this.#once("seed", (map) =>
      runtime.c._uc_dungeon_origin(map, runtime.scratch)
        ? handySeed(runtime.firstLong(runtime.scratch))
        : null,
    );
  }

  /** The complete recipe with its seed, which makes the map again; null when `seed` is. */
  get recipe(): Recipe | null {
    if (this.seed === null) return null;
    const runtime = this.#runtime;
    return runtime.consume("recipe", runtime.c._uc_dungeon_recipe(this.#handle()), (recipe) =>
      runtime.consumeJson(runtime.c._uc_write_recipe(recipe)),
    );
  }

  /** Null only for a degenerate `classic` map, or an imported map that had none. */
  get entrance(): Point | null {
    return this.#endpoint("entrance");
  }

  get exit(): Point | null {
    return this.#endpoint("exit");
  }

  /** Whether the exit is an adventure's goal, and no way down. */
  get isLastFloor(): boolean {
    return this.#once("isLastFloor", (map) => this.#runtime.c._uc_dungeon_is_last_floor(map) !== 0);
  }

  /** Null unless its recipe has a `chunk`. */
  get chunk(): Chunk | null {
    return this.#once("chunk", (map) => new ListReader(this.#runtime, map).chunk());
  }

  get rooms(): readonly Room[] {
    return this.#list("rooms", (read) => read.rooms());
  }

  /** One for each door tile, in reading order. */
  get doors(): readonly Door[] {
    return this.#list("doors", (read) => read.doors());
  }

  get markers(): readonly Marker[] {
    return this.#list("markers", (read) => read.markers());
  }

  get terrains(): readonly Terrain[] {
    return this.#list("terrains", (read) => read.terrains());
  }

  get props(): readonly Prop[] {
    return this.#list("props", (read) => read.props());
  }

  /** Text for people; may be empty. */
  get title(): string {
    const { c } = this.#runtime;
    return this.#once("title", (map) => c.UTF8ToString(c._uc_dungeon_title(map)));
  }

  get notes(): readonly Note[] {
    return this.#list("notes", (read) => read.notes());
  }

  /** Of what it was made from: a recipe and a seed, a file, or parts. */
  get warnings(): readonly Warning[] {
    return this.#list("warnings", (read) => read.warnings("dungeon"));
  }

  /** For each tile, its index in `terrains`, or -1. */
  get terrainGrid(): Int32Array<ArrayBuffer> {
    const runtime = this.#runtime;
    return this.#once("terrainGrid", (map) =>
      runtime.consumeGrid(runtime.c._uc_dungeon_terrain_grid(map)),
    );
  }

  /** For each tile, the index of the room whose floor or obstacle it is, or -1. */
  get roomGrid(): Int32Array<ArrayBuffer> {
    const runtime = this.#runtime;
    return this.#once("roomGrid", (map) =>
      runtime.consumeGrid(runtime.c._uc_dungeon_room_grid(map)),
    );
  }

  get stats(): Stats {
    const runtime = this.#runtime;
    return this.#once("stats", (map) => runtime.consumeJson(runtime.c._uc_stats(map)));
  }

  /** A point off the map is an error, here and in each method that takes one. */
  tileAt(...at: Position): number {
    return this.tiles[this.#index(at)]!;
  }

  /** Doors count as walkable, locked and secret ones too. */
  isWalkable(...at: Position): boolean {
    return this.#runtime.c._uc_is_walkable(this.tiles[this.#index(at)]!) !== 0;
  }

  /** Doors do, while they are shut. */
  blocksSight(...at: Position): boolean {
    return this.#runtime.c._uc_blocks_sight(this.tiles[this.#index(at)]!) !== 0;
  }

  /** Whether it is rock or masonry, and so no part of the level. */
  isSolid(...at: Position): boolean {
    return this.#runtime.c._uc_is_solid(this.tiles[this.#index(at)]!) !== 0;
  }

  /** The room whose floor or obstacle this is, or null. */
  roomAt(...at: Position): Room | null {
    return this.rooms[this.roomGrid[this.#index(at)]!] ?? null;
  }

  terrainAt(...at: Position): Terrain | null {
    return this.terrains[this.terrainGrid[this.#index(at)]!] ?? null;
  }

  /** For each tile, the steps to it with every door open, or -1. They start at the entrance. */
  distances(from: PointLike | null = this.entrance): Int32Array<ArrayBuffer> {
    if (from === null)
      throw badInput("", "the map has no entrance, so pass a point to measure from");
    const start = pointOf(from);
    this.#index([start]);
    return this.#runtime.consumeGrid(this.#runtime.c._uc_distances(this.#handle(), ...start));
  }

  /** A new game on this map: it keeps doors and keys, and answers for paths and sight. */
  navigator(): Navigator {
    return new Navigator(this.#runtime, this, this.#runtime.c._uc_navigator_new(this.#handle()));
  }

  /** For each tile, its zone between locked and one-way doors, from 0; or -1 if it is in none. */
  lockZones(): Int32Array<ArrayBuffer> {
    return this.#runtime.consumeGrid(this.#runtime.c._uc_lock_zones(this.#handle()));
  }

  /** For each of `doors`, the nearest room to its north or west and to its south or east; or -1. */
  doorRooms(): [number, number][] {
    const flat = this.#runtime.consumeGrid(this.#runtime.c._uc_door_rooms(this.#handle()));
    return this.doors.map((_, door) => [flat[2 * door] ?? -1, flat[2 * door + 1] ?? -1]);
  }

  /** The checker's report: a walkthrough, or the reason that there is none. */
  check(options: CheckOptions = {}): Report {
    const runtime = this.#runtime;
    return runtime.consumeJson(
      runtime.withText("", strictJson(options), (json) =>
        runtime.c._uc_check_with_options(this.#handle(), json),
      ),
    );
  }

  /** The map with wall for its secret doors, and no markers, notes, roles or recipe. */
  withoutSpoilers(): Dungeon {
    return this.#view("without_spoilers");
  }

  /** The same, and with wall for all that lies behind secret doors or leads only to them. */
  playerView(): Dungeon {
    return this.#view("player_view");
  }

  /** A copy of all that it holds but its recipe, to change and give to `fromParts`. */
  parts(): Required<Omit<DungeonParts, "roomGrid">> & Pick<DungeonParts, "roomGrid"> {
    const { width, height, tiles, terrainGrid, entrance, exit, title } = this;
    return structuredClone({
      ...{ width, height, tiles, terrainGrid, entrance, exit, title },
      roomGrid: this.rooms.length > 0 ? this.roomGrid : undefined,
      rooms: [...this.rooms],
      doors: [...this.doors],
      markers: [...this.markers],
      terrains: [...this.terrains],
      props: [...this.props],
      notes: [...this.notes],
    });
  }

  /** Writes the map to memory: the main file, then any that belong beside it. */
  export(format: FormatName, options: ExportOptions = {}): [ExportedFile, ...ExportedFile[]] {
    return exportFloors(this.#runtime, this.#pool, [this], format, options);
  }

  /** What `undercroft generate --format json` writes. */
  toJSON(): MapJson {
    return JSON.parse(decoder.decode(this.export("json")[0].bytes)) as MapJson;
  }

  /** The map as ASCII text. */
  toString(): string {
    return decoder.decode(this.export("ascii")[0].bytes);
  }

  /** @internal Lends the map's handle for one call. */
  withHandle<T>(runtime: Runtime, use: (map: number) => T): T {
    if (runtime !== this.#runtime) throw badInput("", "the map comes from another call of load");
    return use(this.#handle());
  }

  #handle(): number {
    return this.#pool.use(this.#lease);
  }

  #view(name: "without_spoilers" | "player_view"): Dungeon {
    const runtime = this.#runtime;
    const open = () => runtime.checked("dungeon", runtime.c[`_uc_${name}`](this.#handle()));
    return new Dungeon(runtime, this.#pool, open(), open);
  }

  #once<T>(name: string, read: (map: number) => T): T {
    this.#known ??= new Map();
    if (!this.#known.has(name)) this.#known.set(name, read(this.#handle()));
    return this.#known.get(name) as T;
  }

  #index(at: Position): number {
    const [x, y] = typeof at[0] === "object" ? pointOf(at[0]) : (at as Point);
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    if (inside && Number.isInteger(x) && Number.isInteger(y)) return y * this.width + x;
    throw badInput(
      "",
      `(${String(x)}, ${String(y)}) is not a tile of the ${this.width}x${this.height} map`,
    );
  }

  #endpoint(name: "entrance" | "exit"): Point | null {
    const runtime = this.#runtime;
    const out = runtime.scratch;
    return this.#once(name, (map) =>
      runtime.c[`_uc_dungeon_${name}`](map, out)
        ? ([runtime.field(out, 0), runtime.field(out, 1)] as const)
        : null,
    );
  }

  #list<T>(name: string, read: (reader: ListReader) => T[]): T[] {
    return this.#once(name, (map) => read(new ListReader(this.#runtime, map)));
  }
}

/** @internal Lends `use` an array of the maps' handles, in the module's memory. */
export function withFloors<T>(
  runtime: Runtime,
  pool: HandlePool,
  floors: readonly Dungeon[],
  use: (array: number, count: number) => T,
): T {
  const given: unknown = floors;
  if (!Array.isArray(given) || !given.every((floor) => floor instanceof Dungeon)) {
    throw badInput("floors", "expected an array of maps");
  }
  return pool.hold(() => {
    const handles = Uint32Array.from(floors, (floor) => floor.withHandle(runtime, (map) => map));
    return runtime.withBytes(new Uint8Array(handles.buffer), (array) => use(array, floors.length));
  });
}

/** @internal */
export function exportFloors(
  runtime: Runtime,
  pool: HandlePool,
  floors: readonly Dungeon[],
  format: FormatName,
  options: ExportOptions,
): [ExportedFile, ...ExportedFile[]] {
  const { c } = runtime;
  const font = options?.font;
  if (font !== undefined && !(font instanceof Uint8Array && font.length > 0)) {
    throw badInput("font", "expected the bytes of a font file, as a Uint8Array");
  }
  const json = strictJson(font ? { ...options, font: undefined } : options);
  const files = runtime.withText("format", format, (name) =>
    runtime.withText("", json, (text) =>
      runtime.withBytes(font, (data, size) =>
        withFloors(runtime, pool, floors, (array, count) =>
          c._uc_export_floors(array, count, name, text, data, size),
        ),
      ),
    ),
  );
  const read = (_: unknown, index: number): ExportedFile => ({
    name: c.UTF8ToString(c._uc_files_name(files, index)),
    bytes: runtime.copyBytes(c._uc_files_data(files, index), c._uc_files_size(files, index)),
  });
  return runtime.consume("files", files, () =>
    Array.from({ length: c._uc_files_count(files) }, read),
  ) as [ExportedFile];
}
