import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Point } from "undercroft";
import type { Level } from "../engine/level";
import type { Expedition } from "../play/expedition";
import { fitted, panned, placeAt, zoomed, type Camera, type Size } from "./camera";
import type { Scene } from "./draw";
import type { Gestures } from "./gestures";
import { Shade } from "./palette";

const playScale = 26;

/** Which part of the map is in view, and what is pointed at. */
export class Viewport implements Gestures {
  readonly size = signal<Size>({ width: 0, height: 0 });
  readonly pointer = signal<Point | undefined>(undefined);

  /** Where the user moved to. It lasts while maps keep their size, so that they can be compared. */
  readonly #moved = signal<(Size & { camera: Camera }) | undefined>(undefined);
  readonly #playScale = signal(playScale);

  constructor(
    private readonly level: ReadonlySignal<Level | undefined>,
    private readonly expedition: Expedition,
  ) {}

  readonly scene = computed((): Scene | undefined => {
    const [level, view, moved] = [this.level.value, this.size.value, this.#moved.value];
    const game = this.expedition.current.value?.game;
    if (game) {
      const [x, y] = game.position;
      return {
        view,
        level: game.level,
        game,
        camera: { x: x + 0.5, y: y + 0.5, scale: this.#playScale.value },
      };
    }
    if (!level) return undefined;
    const kept = moved?.width === level.width && moved.height === level.height;
    const camera = kept ? moved.camera : fitted(level, view);
    return { view, level, camera, inspected: this.#groundAt(level, camera) };
  });

  get middle(): Point {
    return [this.size.value.width / 2, this.size.value.height / 2];
  }

  fit(): void {
    this.#moved.value = undefined;
    this.#playScale.value = playScale;
  }

  /** Brings a tile to the middle, close enough to read. */
  visit([x, y]: Point): void {
    this.#move(({ camera }) => ({ x: x + 0.5, y: y + 0.5, scale: Math.max(camera.scale, 20) }));
    this.point(this.middle);
  }

  pan(by: Point): void {
    this.#move(({ camera, level }) => panned(camera, level, by));
  }

  zoom(factor: number, at = this.middle): void {
    this.#move(({ camera, level, view }) => zoomed(camera, level, view, factor, at));
  }

  point(at: Point | undefined): void {
    this.pointer.value = at;
  }

  #move(to: (scene: Scene) => Camera): void {
    const scene = this.scene.value;
    if (!scene) return;
    const { width, height } = scene.level;
    if (scene.game) this.#playScale.value = to(scene).scale;
    else this.#moved.value = { width, height, camera: to(scene) };
  }

  #groundAt({ width, shades }: Level, camera: Camera): Point | undefined {
    if (!this.pointer.value) return undefined;
    const place = placeAt(camera, this.size.value, this.pointer.value);
    const [x, y] = [Math.floor(place[0]), Math.floor(place[1])];
    const shade = x >= 0 && x < width ? shades[y * width + x] : undefined;
    return shade === undefined || shade === Shade.rock ? undefined : [x, y];
  }
}
