import type {
  Dungeon,
  Format,
  ReadOptions,
  Point,
  Progress,
  Recipe,
  RerollOptions,
  Undercroft,
} from "undercroft";
import { sample, strideFor } from "../map/sample";
import type { JsonObject } from "../recipe/json";
import { catalogueOf, shortened } from "./catalogue";
import { bundled, type Export } from "./exporting";
import type { Catalogue, Layer, Level, Order, Overlay, OwnMap } from "./level";
import { openFiles, type Opened } from "./opening";
import { painted, type Paint } from "./painting";
import { layerOf, levelOf, pictureOf } from "./survey";

export interface Thumbnail {
  image: ImageData;
  rooms: number;
  steps: number;
}

const thumbnailSide = 256;

const jsonOf = (map: Dungeon) => map.export("json")[0].bytes;

/** Everything that takes time. It runs in a worker, so the page never waits. */
export class Engine {
  readonly #uc: Undercroft;
  readonly #catalogue: Catalogue;
  /** By level: the one on show, and those made since. */
  readonly #maps = new Map<number, Dungeon>();
  readonly #running = new Map<string, AbortController>();
  #lastId = 0;
  #report?: (progress: Progress) => void;

  constructor(uc: Undercroft) {
    this.#uc = uc;
    this.#catalogue = catalogueOf(uc);
  }

  start(report: (progress: Progress) => void): Catalogue {
    this.#report = report;
    return this.#catalogue;
  }

  /** The recipe without its defaults. It throws if it is not valid. */
  validate(recipe: JsonObject): JsonObject {
    return this.#short(this.#uc.completeRecipe(recipe));
  }

  /** Cancels the level that is being made, if any. `shown` is the one that the page still needs. */
  async make(order: Order, overlay: Overlay, shown?: number): Promise<Level> {
    for (const id of this.#maps.keys()) if (id !== shown) this.#maps.delete(id);
    const map = await this.#generate("level", order, (progress) => this.#report?.(progress));
    this.#maps.set(++this.#lastId, map);
    return levelOf(map, this.#lastId, order, overlay);
  }

  /** Another floor or chunk, which is only looked at. A new one cancels the last of its queue. */
  async makeAside(queue: string, order: Order): Promise<Level> {
    return levelOf(await this.#generate(queue, order), ++this.#lastId, order, "none");
  }

  layer(id: number, overlay: Overlay): Layer {
    return layerOf(this.#map(id), overlay);
  }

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

  /** A saved map is kept as the user's own, unless its recipe makes every byte of it. */
  async open(files: File[], present: Order, options: ReadOptions): Promise<Opened> {
    const tools = { uc: this.#uc, shorten: (recipe: Recipe) => this.#short(recipe) };
    const { map, ...opened } = await openFiles(tools, files, present, options);
    if (!map) return opened;
    const { recipe, seed = "" } = opened;
    const again = recipe && (await this.#generate("open", { recipe, seed }).catch(() => undefined));
    const [made, read] = again ? [again, this.#read(map)].map(jsonOf) : [];
    const isSame = made?.length === read?.length && made?.every((byte, i) => byte === read![i]);
    return isSame ? opened : { ...opened, map };
  }

  /** With `adventure`, it is all the floors of that order. */
  export(id: number, format: Format, options: JsonObject, adventure?: Order): Export {
    const uc = this.#uc;
    const maps = adventure ? uc.generateFloors(adventure.recipe, adventure.seed) : [this.#map(id)];
    return bundled(format, uc.exportFloors(maps, format.name, options));
  }

  /** The flow that `cycles` wrote for this level. */
  flowOf(id: number): JsonObject {
    return this.#map(id).toJSON().flow as JsonObject;
  }

  rerollRecipe(id: number, part: RerollOptions): JsonObject {
    return this.#short(this.#uc.rerollRecipe(this.#map(id), part));
  }

  paint(id: number, paint: Paint, tiles: Point[]): OwnMap {
    const map = this.#uc.fromParts(painted(this.#map(id), paint, tiles));
    return { bytes: jsonOf(map), options: {} };
  }

  async #generate(queue: string, order: Order, onProgress?: (progress: Progress) => void) {
    this.cancel(queue);
    if (order.map) return this.#read(order.map);
    const controller = new AbortController();
    this.#running.set(queue, controller);
    // Orders that are already waiting get their turn to replace this one.
    await new Promise((resume) => setTimeout(resume));
    const options = { signal: controller.signal, onProgress, sliceMs: 40 };
    return this.#uc.generateAsync(order.recipe, order.seed, options);
  }

  #read({ bytes, options }: OwnMap): Dungeon {
    return this.#uc.readMap(bytes, options);
  }

  #map(id: number): Dungeon {
    const map = this.#maps.get(id);
    if (!map) throw new Error("the map has changed since; try again");
    return map;
  }

  #short(recipe: Recipe): JsonObject {
    return shortened(this.#catalogue.recipeSchema, recipe);
  }
}
