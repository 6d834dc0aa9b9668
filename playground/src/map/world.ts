import { signal } from "@preact/signals";
import type { Point } from "undercroft";
import { problemOf, type Level } from "../engine/level";
import type { Studio } from "../studio";
import { placeAt, type Camera, type Size } from "./camera";

/** A level, and where its top left tile is from that of the level on show. */
export interface Piece {
  level: Level;
  offset: Point;
}

/** The chunks in view around the one on show. They are made as they come into it, and then dropped. */
export class World {
  /** By offset. Null where a chunk could not be made. */
  readonly #made = signal({ home: 0, pieces: new Map<string, Piece | null>() });
  #wanted: Point[] = [];
  #home?: Level;
  #isMaking = false;

  constructor(private readonly studio: Studio) {}

  around(level: Level): Piece[] {
    const { home, pieces } = this.#made.value;
    return home === level.id ? [...pieces.values()].filter((piece) => piece !== null) : [];
  }

  cover(level: Level, camera: Camera, view: Size): void {
    const [left, top] = placeAt(camera, view, [0, 0]);
    const [right, bottom] = placeAt(camera, view, [view.width, view.height]);
    const { width, height } = level;
    this.#home = level;
    this.#wanted = [];
    if (!level.chunk || !level.order) return;
    for (let y = Math.floor(top / height) * height; y < bottom; y += height) {
      for (let x = Math.floor(left / width) * width; x < right; x += width) {
        if (x || y) this.#wanted.push([x, y]);
      }
    }
    const distance = ([x, y]: Point) =>
      Math.hypot(x + width / 2 - camera.x, y + height / 2 - camera.y);
    this.#wanted.sort((a, b) => distance(a) - distance(b));
    if (!this.#isMaking) void this.#makeMissing();
  }

  async #makeMissing(): Promise<void> {
    this.#isMaking = true;
    for (;;) {
      const [home, made] = [this.#home!, this.#made.peek()];
      const pieces = new Map(made.home === home.id ? made.pieces : []);
      const offset = this.#wanted.find((each) => !pieces.has(String(each)));
      if (!offset) break;
      pieces.set(String(offset), await this.#make(home, offset));
      const wanted = new Set(this.#wanted.map(String));
      this.#made.value = {
        home: home.id,
        pieces: new Map([...pieces].filter(([key]) => wanted.has(key))),
      };
    }
    this.#isMaking = false;
  }

  async #make(home: Level, offset: Point): Promise<Piece | null> {
    const [x, y] = home.chunk!.position;
    const chunk = [x + offset[0] / home.width, y + offset[1] / home.height];
    const { recipe, seed } = home.order!;
    try {
      const order = { recipe: { ...recipe, chunk }, seed };
      return { level: await this.studio.engine.makeAside("world", order), offset };
    } catch (error) {
      this.studio.tell(`Chunk ${chunk.join(", ")} cannot be made: ${problemOf(error).message}`);
      return null;
    }
  }
}
