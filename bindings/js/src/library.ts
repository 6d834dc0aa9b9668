import { Dungeon, exportFloors, withFloors } from "./dungeon.js";
import { badInput } from "./error.js";
import { HandlePool } from "./handles.js";
import { expectPlain, gridBytes, strictJson } from "./input.js";
import { Job, runInSlices, type AsyncOptions } from "./job.js";
import { ListReader } from "./lists.js";
import type {
  AdventureReport,
  CheckOptions,
  DungeonParts,
  ExportedFile,
  Warning,
} from "./parts.js";
import {
  RecipeCache,
  recipeText,
  type RecipeOrPreset,
  type RecipeText,
  type RerollOptions,
} from "./recipes.js";
import { toBytes, type Runtime } from "./runtime.js";
import type { ExportOptions, FormatName, PresetName, Recipe } from "./schema.js";
import { exactSeed, randomSeed, type Seed } from "./seed.js";

export interface Preset {
  name: PresetName;
  summary: string;
  recipe: Recipe;
}

export interface Format {
  name: FormatName;
  /** Without dots, the usual one first. */
  extensions: string[];
  media_type: string;
  summary: string;
  binary: boolean;
  /** Whether one file can hold several, by `exportFloors`. */
  holds_floors: boolean;
}

export interface RecipeOptions {
  /** Called for each thing in the recipe that its author may not mean. */
  onWarning?: (warning: Warning) => void;
}

/** By name. */
type Files = Record<string, string | Uint8Array>;

type Halls = Extract<NonNullable<Recipe["layout"]>, { kind: "halls" }>;

/** How to read a map that does not explain itself. */
export interface ReadOptions {
  /** What each character of a text map stands for, or each tile number of another. */
  legend?: Halls["legend"];
  /** The layer of a Tiled or LDtk map on which any tile is a wall. */
  wall_layer?: string;
  /** The level of an LDtk project that has several. */
  level?: string;
  /** Whether to find rooms and endpoints for a map that lacks them. */
  infer?: "auto" | "always" | "never";
  /** The tilesets and templates that a Tiled map names, with or without their folders. */
  files?: Files;
}

function namesAndTexts(files: Files): Uint8Array[] {
  expectPlain("files", files);
  return Object.entries(files)
    .flat()
    .map((text) => toBytes("files", text));
}

/**
 * Makes the hints in a schema's `$comment` properties of that schema, as programs of release 1.0
 * expect. They are not enumerable, so strict validators do not see them.
 */
function showHints(schema: object): void {
  const { $comment } = schema as { $comment?: unknown };
  const hints = typeof $comment === "string" ? (JSON.parse($comment) as object) : {};
  for (const [name, value] of Object.entries(hints) as [string, unknown][]) {
    Object.defineProperty(schema, name, { value, writable: true, configurable: true });
  }
  for (const part of Object.values(schema) as unknown[]) {
    if (typeof part === "object" && part) showHints(part);
  }
}

/** How many maps, and how many tiles of them, the module's memory keeps. */
const keptMaps = 128;
const keptTiles = 2 ** 25;

/** The library, as `load` gives it. Bad input throws an `UndercroftError`. */
export class Undercroft {
  readonly #runtime: Runtime;
  readonly #recipes: RecipeCache;
  readonly #maps: HandlePool;

  /** @internal */
  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#recipes = new RecipeCache(runtime);
    this.#maps = new HandlePool(keptMaps, keptTiles, (map) => runtime.c._uc_dungeon_free(map));
  }

  get version(): string {
    return this.#runtime.c.UTF8ToString(this.#runtime.c._uc_version());
  }

  /** The size of the module's memory, which grows as needed and never shrinks. */
  get memoryBytes(): number {
    return this.#runtime.c.HEAPU8.length;
  }

  presets(): Preset[] {
    return this.#runtime.consumeJson(this.#runtime.c._uc_presets());
  }

  /** What `Dungeon.export` writes. */
  formats(): Format[] {
    return this.#runtime.consumeJson(this.#runtime.c._uc_formats());
  }

  /** A JSON Schema, with each option's range, default and help. */
  schema(of: "recipe" | "map" | "export" = "recipe"): object {
    const write = this.#runtime.c[`_uc_${String(of).toLowerCase() as typeof of}_schema`];
    if (!write)
      throw badInput("", `there is no schema of ${String(of)}; use recipe, map or export`);
    const schema = this.#runtime.consumeJson<object>(write());
    showHints(schema);
    return schema;
  }

  /** Makes a dungeon. Without a seed it takes the recipe's own, or else a random one. */
  generate(recipe: RecipeOrPreset = {}, seed?: Seed): Dungeon {
    const open = this.#opener(recipeText(recipe), seed);
    return this.#adopt(open("dungeon"), () => open("dungeon"));
  }

  /** Every floor of an adventure, from the top. A recipe with no `floors` gives its one map. */
  generateFloors(recipe: RecipeOrPreset = {}, seed?: Seed): Dungeon[] {
    const whole = this.completeRecipe(recipe);
    if (!whole.floors?.length) return [this.generate(recipe, seed)];
    const shared = seed ?? whole.seed ?? randomSeed();
    return whole.floors.map((_, depth) => this.generate({ ...whole, depth }, shared));
  }

  /** The checker's report on floors from the top, with their stairs and carried keys. */
  checkFloors(floors: readonly Dungeon[], options: CheckOptions = {}): AdventureReport {
    const runtime = this.#runtime;
    return runtime.consumeJson(
      runtime.withText("", strictJson(options), (json) =>
        withFloors(runtime, this.#maps, floors, (array, count) =>
          runtime.c._uc_check_floors(array, count, json),
        ),
      ),
    );
  }

  /** One map of chunks that fill a rectangle, in any order. */
  joinChunks(chunks: readonly Dungeon[]): Dungeon {
    const runtime = this.#runtime;
    const join = (maps: readonly Dungeon[]) =>
      withFloors(runtime, this.#maps, maps, (array, count) =>
        runtime.checked("dungeon", runtime.c._uc_join_chunks(array, count)),
      );
    const handle = join(chunks);
    const kept = [...chunks];
    return this.#adopt(handle, () => join(kept));
  }

  /** Begins a job for the same dungeon as `generate` makes. No work is done yet. */
  begin(recipe: RecipeOrPreset = {}, seed?: Seed): Job {
    const open = this.#opener(recipeText(recipe), seed);
    return new Job(this.#runtime, open("job"), (map) => this.#adopt(map, () => open("dungeon")));
  }

  /** Makes a dungeon in short slices, so that the page or the server stays responsive. */
  async generateAsync(
    recipe: RecipeOrPreset = {},
    seed?: Seed,
    options: AsyncOptions = {},
  ): Promise<Dungeon> {
    return runInSlices(this.begin(recipe, seed), options);
  }

  /** The map with a part remade, and the same locks. Without a seed it takes a random one. */
  reroll(map: Dungeon, options: RerollOptions, seed?: Seed): Dungeon {
    return this.generate(this.rerollRecipe(map, options), seed);
  }

  /** The recipe of that reroll, with the map inside it, for `begin` or `generateAsync`. */
  rerollRecipe(map: Dungeon, options: RerollOptions): Recipe {
    if (!(map instanceof Dungeon)) throw badInput("", "expected a map to reroll");
    const runtime = this.#runtime;
    const recipe = runtime.withText("", strictJson(options), (json) =>
      map.withHandle(runtime, (handle) => runtime.c._uc_reroll_recipe(handle, json)),
    );
    return runtime.consume("recipe", recipe, () => this.#write(recipe));
  }

  /** As `Dungeon.export`, for the floors of one dungeon, in a format that holds several. */
  exportFloors(
    floors: readonly Dungeon[],
    format: FormatName,
    options: ExportOptions = {},
  ): [ExportedFile, ...ExportedFile[]] {
    return exportFloors(this.#runtime, this.#maps, floors, format, options);
  }

  /** Validates a recipe, and gives it as it would be saved, with versions and defaults filled in. */
  completeRecipe(recipe: RecipeOrPreset, options?: RecipeOptions): Recipe {
    return this.#write(this.#recipes.handle(recipeText(recipe)), options);
  }

  /**
   * The complete recipe in a recipe file or a saved map, with its seed if it has one. `files` has
   * the drawings, tables and maps that it names as a `file`.
   */
  readRecipe(contents: string | Uint8Array, options?: RecipeOptions & { files?: Files }): Recipe {
    const runtime = this.#runtime;
    const files = options?.files;
    const recipe = runtime.withText("", contents, (json) =>
      files
        ? runtime.withTexts("files", namesAndTexts(files), (list) =>
            runtime.c._uc_read_recipe_with_files(json, list),
          )
        : runtime.c._uc_read_recipe(json),
    );
    return runtime.consume("recipe", recipe, () => this.#write(recipe, options));
  }

  /** Reads a map: our JSON, text, CSV, Tiled, LDtk or Watabou's JSON. */
  readMap(contents: string | Uint8Array, options?: ReadOptions): Dungeon {
    const runtime = this.#runtime;
    const bytes = toBytes("", contents);
    // As the argument of `Array.map`, it is given an index here.
    const given = typeof options === "number" ? {} : (options ?? {});
    if (typeof given !== "object") throw badInput("", "expected an object of options");
    expectPlain("", given);
    const { files = {}, ...rest } = given;
    const json = strictJson(rest);
    const texts = namesAndTexts(files ?? {});
    const read = (data: number, size: number) =>
      runtime.withText("", json, (chosen) =>
        runtime.withTexts("files", texts, (list) =>
          runtime.c._uc_read_map_with_options(data, size, chosen, list),
        ),
      );
    const open = () => runtime.checked("dungeon", runtime.withBytes(bytes, read));
    return this.#adopt(open(), open);
  }

  /** Builds a map of your own. The parts must agree with each other, but need not be playable. */
  fromParts(parts: DungeonParts): Dungeon {
    if (parts instanceof Dungeon) return this.fromParts(parts.parts());
    const { width, height, tiles, roomGrid, terrainGrid, ...rest } = { ...parts };
    if (!Number.isInteger(width) || !Number.isInteger(height)) {
      throw badInput("", "expected an object with a whole width and height, and tiles");
    }
    const ground = gridBytes("tiles", tiles, width * height, Uint8Array);
    const rooms = roomGrid && gridBytes("roomGrid", roomGrid, width * height, Int32Array);
    const terrain =
      terrainGrid && gridBytes("terrainGrid", terrainGrid, width * height, Int32Array);
    const json = strictJson(rest);

    const runtime = this.#runtime;
    const build = (...grids: [number, number, number]) =>
      runtime.withText("", json, (text) =>
        runtime.c._uc_dungeon_from_parts(width, height, ...grids, text),
      );
    const open = () =>
      runtime.checked(
        "dungeon",
        runtime.withBytes(ground, (a) =>
          runtime.withBytes(rooms, (b) => runtime.withBytes(terrain, (c) => build(a, b, c))),
        ),
      );
    return this.#adopt(open(), open);
  }

  #write(handle: number, options?: RecipeOptions): Recipe {
    const runtime = this.#runtime;
    const recipe = runtime.consumeJson<Recipe>(runtime.c._uc_write_recipe(handle));
    for (const warning of new ListReader(runtime, handle).warnings("recipe"))
      options?.onWarning?.(warning);
    return recipe;
  }

  #adopt(handle: number, open: () => number): Dungeon {
    return new Dungeon(this.#runtime, this.#maps, handle, open);
  }

  /** Settles the seed, and gives a function that makes this dungeon, or a job for it, on demand. */
  #opener(recipe: RecipeText, given: Seed | undefined): (kind: "dungeon" | "job") => number {
    const runtime = this.#runtime;
    const { c } = runtime;
    const seed = given === undefined ? this.#defaultSeed(recipe) : exactSeed(given);
    return (kind) => {
      const parsed = this.#recipes.handle(recipe);
      const job = kind === "job";
      const fromText = (text: number) =>
        c[job ? "_uc_job_begin_text" : "_uc_generate_text"](parsed, text);
      return runtime.checked(
        kind,
        typeof seed === "bigint"
          ? c[job ? "_uc_job_begin" : "_uc_generate"](parsed, seed)
          : seed === null
            ? fromText(0)
            : runtime.withText("seed", seed, fromText),
      );
    };
  }

  /** Null stands for the recipe's own. */
  #defaultSeed(recipe: RecipeText): bigint | null {
    return this.#runtime.c._uc_recipe_seed(this.#recipes.handle(recipe), 0) ? null : randomSeed();
  }
}
