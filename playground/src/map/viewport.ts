import { computed, effect, signal } from "@preact/signals";
import type { Point } from "undercroft";
import type { Level } from "../engine/level";
import type { Expedition } from "../play/expedition";
import type { Studio } from "../studio";
import type { Stroke, Tools } from "../tools/tools";
import { fitted, panned, pixelOf, placeAt, zoomed, type Camera, type Size } from "./camera";
import { landmarkPixels, type Scene } from "./draw";
import type { Gestures } from "./gestures";
import { Shade } from "./palette";
import { World, type Piece } from "./world";

const playScale = 26;

/** A tile to describe. It is in that piece's own coordinates. */
export interface Inspected extends Piece {
  tile: Point;
  pixel: Point;
}

/** Which part of the map is in view, and what is pointed at. */
export class Viewport implements Gestures {
  readonly size = signal<Size>({ width: 0, height: 0 });
  /** The id of the flow's room that is pointed at, here or in the sketch. */
  readonly lit = signal<string | undefined>(undefined);

  /** A pointer is at a pixel, and the keyboard's cursor on a tile. */
  readonly #pointed = signal<{ pixel: Point } | { tile: Point } | undefined>(undefined);
  /** Where the user moved to. It lasts while maps keep their size, so that they can be compared. */
  readonly #moved = signal<{ shape: string; camera: Camera } | undefined>(undefined);
  readonly #playScale = signal(playScale);
  readonly #world: World;

  constructor(
    private readonly studio: Studio,
    private readonly expedition: Expedition,
    private readonly tools: Tools,
  ) {
    this.#world = new World(studio);
    effect(() => {
      const shot = this.#shot.value;
      if (shot && !shot.game) this.#world.cover(shot.level, shot.camera, shot.view);
    });
    const node = computed(() => {
      const { level, tile } = this.inspected.value ?? {};
      return level?.rooms[level.roomGrid[tile![1] * level.width + tile![0]] ?? -1]?.node;
    });
    effect(() => void (this.lit.value = node.value));
  }

  readonly #shot = computed((): Pick<Scene, "view" | "level" | "camera" | "game"> | undefined => {
    const [level, view, moved] = [this.studio.level.value, this.size.value, this.#moved.value];
    const game = this.expedition.current.value?.game;
    if (game) {
      const [x, y] = game.position;
      const camera = { x: x + 0.5, y: y + 0.5, scale: this.#playScale.value };
      return { view, level: game.level, game, camera };
    }
    return (
      level && {
        view,
        level,
        camera: moved?.shape === shapeOf(level) ? moved.camera : fitted(level, view),
      }
    );
  });

  /** In play it is the player's floor. */
  readonly shownLevel = computed(() => this.#shot.value?.level);

  readonly inspected = computed((): Inspected | undefined => {
    const [shot, pointed] = [this.#shot.value, this.#pointed.value];
    if (!shot || shot.game || !pointed) return undefined;
    const isCursor = "tile" in pointed;
    const pixel = isCursor ? pixelOf(shot.camera, shot.view, pointed.tile) : pointed.pixel;
    const [x, y] = isCursor ? pointed.tile : (this.#landmarkAt(pixel) ?? this.#tileAt(pixel));
    for (const { level, offset } of [
      { ...shot, offset: [0, 0] as const },
      ...this.#world.around(shot.level),
    ]) {
      const tile: Point = [x - offset[0], y - offset[1]];
      if (tile[0] < 0 || tile[1] < 0 || tile[0] >= level.width || tile[1] >= level.height) continue;
      const isRock = level.shades[tile[1] * level.width + tile[0]] === Shade.rock;
      return isRock && !isCursor ? undefined : { level, offset, tile, pixel };
    }
    return undefined;
  });

  readonly scene = computed((): Scene | undefined => {
    const shot = this.#shot.value;
    if (!shot || shot.game) return shot;
    const { selection, wet, brush } = this.tools;
    const lit = this.lit.value;
    return {
      ...shot,
      neighbours: this.#world.around(shot.level),
      inspected: this.inspected.value,
      selection: selection.value,
      litRoom: lit === undefined ? -1 : shot.level.rooms.findIndex(({ node }) => node === lit),
      wet: { tiles: wet.value, color: brush.value.color },
    };
  });

  get middle(): Point {
    return [this.size.value.width / 2, this.size.value.height / 2];
  }

  fit(): void {
    this.#moved.value = undefined;
    this.#playScale.value = playScale;
  }

  /** Brings a tile to the middle, close enough to read. */
  visit(tile: Point): void {
    const [x, y] = tile;
    this.#move(({ camera }) => ({ x: x + 0.5, y: y + 0.5, scale: Math.max(camera.scale, 20) }));
    this.#pointed.value = { tile };
  }

  /** Moves the keyboard's cursor, which starts at what is pointed at. The view follows it. */
  moveCursor([dx, dy]: Point): void {
    const { level, camera, view } = this.#shot.value!;
    const [x, y] = this.#cursor();
    const within = (value: number, side: number) =>
      level.chunk ? value : Math.min(Math.max(value, 0), side - 1);
    const tile: Point = [within(x + dx, level.width), within(y + dy, level.height)];
    this.#pointed.value = { tile };
    const [px, py] = pixelOf(camera, view, tile);
    const outside = (at: number, side: number) => Math.min(Math.max(at, 10), side - 10) - at;
    const by: Point = [outside(px, view.width), outside(py, view.height)];
    if (by.some(Boolean)) this.pan(by);
  }

  /** Uses the tool where the cursor is. */
  tapCursor(): void {
    this.tools.begin(this.#cursor())?.finish();
  }

  pan(by: Point): void {
    this.#move(({ camera, level }) => panned(camera, level, by));
  }

  zoom(factor: number, at = this.middle): void {
    this.#move(({ camera, level, view }) => zoomed(camera, level, view, factor, at));
  }

  point(pixel: Point | undefined): void {
    this.#pointed.value = pixel && { pixel };
  }

  stroke(from: Point): Stroke | undefined {
    const shot = this.#shot.value;
    const stroke = shot && !shot.game ? this.tools.begin(this.#tileAt(from)) : undefined;
    return stroke && { ...stroke, extend: (pixel) => stroke.extend(this.#tileAt(pixel)) };
  }

  #move(to: (shot: Scene) => Camera): void {
    const shot = this.#shot.value;
    if (shot?.game) this.#playScale.value = to(shot).scale;
    else if (shot) this.#moved.value = { shape: shapeOf(shot.level), camera: to(shot) };
  }

  #cursor(): Point {
    const pointed = this.#pointed.value ?? { pixel: this.middle };
    return "tile" in pointed ? pointed.tile : this.#tileAt(pointed.pixel);
  }

  #tileAt(pixel: Point): Point {
    const { camera, view } = this.#shot.value!;
    const [x, y] = placeAt(camera, view, pixel);
    return [Math.floor(x), Math.floor(y)];
  }

  /** Keys, locks and stairs may be drawn larger than their tiles. */
  #landmarkAt([px, py]: Point): Point | undefined {
    const { level, camera, view } = this.#shot.value!;
    const things = [
      ...level.markers.filter(({ kind }) => kind === "key"),
      ...level.doors.filter(({ key }) => key),
    ];
    const tiles = [level.entrance, level.exit, ...things.map(({ x, y }): Point => [x, y])];
    const away = (tile: Point) => {
      const [x, y] = pixelOf(camera, view, tile);
      return Math.max(Math.abs(x - px), Math.abs(y - py));
    };
    return tiles
      .filter((tile): tile is Point => tile !== null && away(tile) <= landmarkPixels / 2)
      .sort((a, b) => away(a) - away(b))[0];
  }
}

function shapeOf({ width, height, chunk }: Level): string {
  return String([width, height, chunk?.position]);
}
