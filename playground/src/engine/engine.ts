import { zipSync } from "fflate";
import type { Dungeon, ExportedFile, FormatName, Progress, Recipe, Undercroft } from "undercroft";
import { sample, strideFor } from "../map/sample";
import type { JsonObject } from "../recipe/json";
import { withoutDefaults, type Schema } from "../recipe/schema";
import type { Catalogue, Layer, Level, Order, Overlay } from "./level";
import { layerOf, levelOf, pictureOf } from "./survey";

export interface Thumbnail {
  image: ImageData;
  rooms: number;
  steps: number;
}

/** What a file held: a recipe, a map, or both. A recipe may have no seed. */
export interface Opened {
  recipe?: JsonObject;
  seed?: string;
  level?: Level;
}

const thumbnailSide = 256;

/** Everything that takes time. It runs in a worker, so the page never waits. */
export class Engine {
  readonly #uc: Undercroft;
  readonly #schema: Schema;
  /** By level: the one on show, and those made since. */
  readonly #maps = new Map<number, Dungeon>();
  readonly #running = new Map<string, AbortController>();
  #lastId = 0;
  #report?: (progress: Progress) => void;

  constructor(uc: Undercroft) {
    this.#uc = uc;
    this.#schema = uc.schema();
    // A floor is a patch, in which a default or a null says something, so floors are kept whole.
    delete this.#schema.properties?.floors?.items;
  }

  start(report: (progress: Progress) => void): Catalogue {
    const uc = this.#uc;
    this.#report = report;
    return {
      version: uc.version,
      recipeSchema: this.#schema,
      mapSchema: uc.schema("map"),
      exportSchema: uc.schema("export"),
      presets: uc.presets().map(({ name, summary }) => ({
        name,
        summary,
        recipe: this.#short(uc.completeRecipe(name)),
      })),
      formats: uc.formats(),
    };
  }

  /** The recipe without its defaults. It throws if it is not valid. */
  validate(recipe: JsonObject): JsonObject {
    return this.#short(this.#uc.completeRecipe(recipe));
  }

  /** Cancels the level that is being made, if any. `shown` is the one that the page still needs. */
  async make(order: Order, overlay: Overlay, shown?: number): Promise<Level> {
    for (const id of this.#maps.keys()) if (id !== shown) this.#maps.delete(id);
    const map = await this.#generate("level", order, (progress) => this.#report?.(progress));
    return { ...this.#keep(map, overlay), order };
  }

  layer(id: number, overlay: Overlay): Layer {
    return layerOf(this.#map(id), overlay);
  }

  /** A new one cancels the last of its queue. */
  async thumbnail(queue: string, order: Order): Promise<Thumbnail> {
    const map = await this.#generate(queue, order);
    const { width, height, stats } = map;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const image = sample(pictureOf(map), whole, strideFor(Math.max(width, height) / thumbnailSide));
    return { image, rooms: stats.rooms, steps: stats.walkthrough_length };
  }

  cancel(queue: string): void {
    this.#running.get(queue)?.abort();
  }

  async open(file: Blob, overlay: Overlay): Promise<Opened> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder().decode(bytes.subarray(0, 1 << 22));
    if (/^\s*\{/.test(text) && !/"grid"\s*:/.test(text))
      return this.#seeded(this.#uc.readRecipe(bytes));

    const map = this.#uc.readMap(bytes);
    if (!map.recipe) return { level: this.#keep(map, overlay) };
    const { recipe, seed = "" } = this.#seeded(map.recipe);
    const again = await this.#generate("open", { recipe, seed }).catch(() => undefined);
    const order = again?.checksum === map.checksum ? { recipe, seed } : undefined;
    return { recipe, seed, level: { ...this.#keep(map, overlay), order } };
  }

  /** A format with side files comes as a zip archive. */
  export(id: number, format: FormatName, options: JsonObject): ExportedFile {
    const files = this.#map(id).export(format, options);
    if (files.length === 1) return files[0];
    const bytes = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
    return { name: `${files[0].name}.zip`, bytes };
  }

  async #generate(queue: string, order: Order, onProgress?: (progress: Progress) => void) {
    this.cancel(queue);
    const controller = new AbortController();
    this.#running.set(queue, controller);
    // Orders that are already waiting get their turn to replace this one.
    await new Promise((resume) => setTimeout(resume));
    const options = { signal: controller.signal, onProgress, sliceMs: 40 };
    return this.#uc.generateAsync(order.recipe, order.seed, options);
  }

  #keep(map: Dungeon, overlay: Overlay): Level {
    this.#maps.set(++this.#lastId, map);
    return levelOf(map, this.#lastId, overlay);
  }

  #map(id: number): Dungeon {
    const map = this.#maps.get(id);
    if (!map) throw new Error("the map has changed since; try again");
    return map;
  }

  #short(recipe: Recipe): JsonObject {
    return withoutDefaults(this.#schema, { ...(recipe as JsonObject), seed: undefined });
  }

  #seeded(recipe: Recipe): { recipe: JsonObject; seed?: string } {
    return { recipe: this.#short(recipe), seed: recipe.seed?.toString() };
  }
}
