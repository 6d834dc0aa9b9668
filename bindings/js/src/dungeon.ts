import { badInput } from "./error.js";
import type { HandlePool, Lease } from "./handles.js";
import type { Door, ExportedFile, Marker, Point, Report, Room, Stats } from "./parts.js";
import { strictJson } from "./recipes.js";
import type { Runtime } from "./runtime.js";
import type { ExportOptions, FormatName, MapJson, Recipe } from "./schema.js";
import { handySeed } from "./seed.js";

const decoder = new TextDecoder();

/** A finished map. It needs no freeing, and all but its size and tiles is read on first use. */
export class Dungeon {
  readonly width: number;
  readonly height: number;
  /**
   * Row by row: the tile at (x, y) is `tiles[y * width + x]`. This is your own copy, and changing
   * it changes nothing else that the map gives.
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

  get rooms(): readonly Room[] {
    return this.#list("room", (field, text) => ({
      x: field(0),
      y: field(1),
      w: field(2),
      h: field(3),
      center: [field(4), field(5)],
      role: text(6),
      name: text(7),
    }));
  }

  /** One for each door tile, in reading order. */
  get doors(): readonly Door[] {
    return this.#list("door", (field, text) => ({
      x: field(0),
      y: field(1),
      secret: field(2) !== 0,
      key: text(3) || null,
    }));
  }

  get markers(): readonly Marker[] {
    return this.#list("marker", (field, text) => ({
      x: field(0),
      y: field(1),
      kind: text(2),
      tag: text(3),
    }));
  }

  /** For each tile, the index of the room whose floor it is, or -1. */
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

  /** A point off the map is an error. */
  tileAt(x: number, y: number): number {
    return this.tiles[this.#index(x, y)]!;
  }

  /** Doors count as walkable, locked and secret ones too. A point off the map is an error. */
  isWalkable(x: number, y: number): boolean {
    return this.#runtime.c._uc_is_walkable(this.tileAt(x, y)) !== 0;
  }

  /** The room whose floor this is, or null. A point off the map is an error. */
  roomAt(x: number, y: number): Room | null {
    return this.rooms[this.roomGrid[this.#index(x, y)]!] ?? null;
  }

  /** For each tile, the steps to it with every door open, or -1. They start at the entrance. */
  distances(from: Point | null = this.entrance): Int32Array<ArrayBuffer> {
    if (!from) throw badInput("", "the map has no entrance, so pass a point to measure from");
    this.#index(...from);
    return this.#runtime.consumeGrid(this.#runtime.c._uc_distances(this.#handle(), ...from));
  }

  /** For each tile, the zone that locked doors shut it in, from 0; or -1 if it is in none. */
  lockZones(): Int32Array<ArrayBuffer> {
    return this.#runtime.consumeGrid(this.#runtime.c._uc_lock_zones(this.#handle()));
  }

  /** The checker's report: a walkthrough, or the reason that there is none. */
  check(): Report {
    return this.#runtime.consumeJson(this.#runtime.c._uc_check(this.#handle()));
  }

  /** Writes the map to memory: the main file, then any that belong beside it. */
  export(format: FormatName, options: ExportOptions = {}): [ExportedFile, ...ExportedFile[]] {
    const runtime = this.#runtime;
    const { c } = runtime;
    const files = runtime.withText("format", format, (name) =>
      runtime.withText("", strictJson(options), (json) =>
        c._uc_export_map(this.#handle(), name, json),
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

  /** What `undercroft generate --format json` writes. */
  toJSON(): MapJson {
    return JSON.parse(decoder.decode(this.export("json")[0].bytes)) as MapJson;
  }

  /** The map as ASCII text. */
  toString(): string {
    return decoder.decode(this.export("ascii")[0].bytes);
  }

  #handle(): number {
    return this.#pool.use(this.#lease);
  }

  #once<T>(name: string, read: (map: number) => T): T {
    this.#known ??= new Map();
    if (!this.#known.has(name)) this.#known.set(name, read(this.#handle()));
    return this.#known.get(name) as T;
  }

  #index(x: number, y: number): number {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    if (inside && Number.isInteger(x) && Number.isInteger(y)) return y * this.width + x;
    throw badInput("", `(${x}, ${y}) is not a tile of the ${this.width}x${this.height} map`);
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

  /** `read` is given the fields of each C struct by their positions, 32 bits apart. */
  #list<T>(
    name: "room" | "door" | "marker",
    read: (field: (index: number) => number, text: (index: number) => string) => T,
  ): T[] {
    return this.#once(name, (map) => {
      const runtime = this.#runtime;
      const field = (index: number) => runtime.field(runtime.scratch, index);
      const text = (index: number) => runtime.textField(runtime.scratch, index);
      const fill = `_uc_dungeon_${name}` as const;
      const items: T[] = [];
      while (runtime.c[fill](map, items.length, runtime.scratch)) items.push(read(field, text));
      return items;
    });
  }
}
