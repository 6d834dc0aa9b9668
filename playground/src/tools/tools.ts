import { computed, effect, signal } from "@preact/signals";
import type { Point, RerollOptions } from "undercroft";
import { lineBetween } from "../map/line";
import { randomSeed } from "../recipe/seeds";
import type { Studio } from "../studio";
import { brushes } from "./brushes";

export type ToolName = "look" | "select" | "paint";
export type Selection = Pick<RerollOptions, "area" | "rooms">;

/** A drag over the map, in tiles. */
export interface Stroke {
  extend(tile: Point): void;
  finish(): void;
  cancel(): void;
}

/** What a press on the map does, besides looking: it selects a part, or paints. */
export class Tools {
  readonly chosen = signal<ToolName>("look");
  /** A chunk must go on meeting its neighbours, so it is only looked at. */
  readonly tool = computed(() => (this.studio.level.value?.chunk ? "look" : this.chosen.value));
  readonly brush = signal(brushes[0]!);
  readonly keyTag = signal("red");
  readonly selection = signal<Selection | undefined>(undefined);
  /** The tiles of a stroke that is not yet on the map. */
  readonly wet = signal<Point[]>([]);

  constructor(private readonly studio: Studio) {
    const subject = computed(() => `${this.tool.value} ${studio.level.value?.id}`);
    effect(() => {
      if (subject.value) this.selection.value = undefined;
    });
  }

  begin(tile: Point): Stroke | undefined {
    const level = this.studio.level.value;
    if (!level || this.tool.value === "look") return undefined;
    return this.tool.value === "paint" ? this.#paintFrom(tile) : this.#selectFrom(tile);
  }

  /** Remakes the selection or, with `keep`, all else. Other seeds then give other tries. */
  reroll(keep: boolean): void {
    const part = { ...this.selection.value, keep };
    void this.studio.editLevel(async ({ id }) => ({
      recipe: await this.studio.engine.rerollRecipe(id, part),
      seed: randomSeed(),
    }));
  }

  #paintFrom(first: Point): Stroke {
    const { engine, level } = this.studio;
    const { width, height } = level.value!;
    const isOnMap = ([x, y]: Point) => x >= 0 && y >= 0 && x < width && y < height;
    const tiles = new Map<string, Point>();
    let last = first;
    const extend = (tile: Point) => {
      for (const each of lineBetween(last, tile).filter(isOnMap)) tiles.set(String(each), each);
      last = tile;
      this.wet.value = [...tiles.values()];
    };
    extend(first);
    const cancel = () => (this.wet.value = []);
    const finish = () => {
      const [stroke, paint] = [this.wet.value, this.brush.value.paint(this.keyTag.value)];
      cancel();
      if (stroke.length === 0) return;
      void this.studio.editLevel(async ({ id }) => ({
        map: await engine.paint(id, paint, stroke),
      }));
    };
    return { extend, finish, cancel };
  }

  /** A tap adds or drops a room, and a drag marks an area. */
  #selectFrom(first: Point): Stroke {
    const { width, height, roomGrid } = this.studio.level.value!;
    const before = this.selection.value;
    const span = (a: number, b: number, side: number) => {
      const [low, high] = [Math.min(a, b), Math.max(a, b)].map((v) =>
        Math.min(Math.max(v, 0), side - 1),
      );
      return [low!, high! - low! + 1] as const;
    };
    let isDrag = false;
    const extend = (tile: Point) => {
      const [[x, w], [y, h]] = [span(first[0], tile[0], width), span(first[1], tile[1], height)];
      isDrag ||= w * h > 1;
      if (isDrag) this.selection.value = { area: { x, y, w, h } };
    };
    const finish = () => {
      if (isDrag) return;
      const room =
        first[0] >= 0 && first[0] < width ? (roomGrid[first[1] * width + first[0]] ?? -1) : -1;
      const had = before?.rooms ?? [];
      const rooms = had.includes(room) ? had.filter((each) => each !== room) : [...had, room];
      this.selection.value = room >= 0 && rooms.length > 0 ? { rooms } : undefined;
    };
    return { extend, finish, cancel: () => (this.selection.value = before) };
  }
}
