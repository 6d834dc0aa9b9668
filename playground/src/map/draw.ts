import type { Door, Marker, Point } from "undercroft";
import type { Level } from "../engine/level";
import { sightRadius, type Game } from "../play/game";
import { placeAt, type Camera, type Size } from "./camera";
import { drawMarks, type Marks } from "./marks";
import { colors, Shade } from "./palette";
import { sample, strideFor, type Area } from "./sample";
import {
  drawBadge,
  drawDoor,
  drawMarker,
  drawOneWay,
  drawPlayer,
  drawProp,
  drawStairs,
  type Pen,
} from "./symbols";
import type { Piece } from "./world";

/** Pixels to a tile from which walls and small things are drawn, and from which the grid is. */
const detailScale = 4;
const gridScale = 7;
/** Keys, locks and stairs are never drawn smaller. */
export const landmarkPixels = 15;
/** Below this scale there are too many markers to draw, or to tell apart. */
const markerScale = 1.5;

const scratch = document.createElement("canvas");

/** The groups of the wide doors that run north and south. */
function uprightWideDoors(doors: readonly Door[]): Set<Door["group"]> {
  const rows = new Map<number, number>();
  const upright = new Set<Door["group"]>();
  for (const { group, y } of doors) {
    if (group === undefined) continue;
    if ((rows.get(group) ?? y) !== y) upright.add(group);
    rows.set(group, y);
  }
  return upright;
}

/** One frame of a level: all of it, or what a player has seen. The pen's unit is a tile. */
class Frame {
  readonly #area: Area;
  readonly #shades: Uint8Array;
  readonly #edges?: Path2D;

  constructor(
    private readonly pen: Pen,
    private readonly camera: Camera,
    view: Size,
    private readonly level: Level,
    private readonly game?: Game,
  ) {
    const [left, top] = placeAt(camera, view, [0, 0]);
    const [right, bottom] = placeAt(camera, view, [view.width, view.height]);
    this.#area = {
      left: Math.max(Math.floor(left) - 1, 0),
      top: Math.max(Math.floor(top) - 1, 0),
      right: Math.min(Math.ceil(right) + 1, level.width),
      bottom: Math.min(Math.ceil(bottom) + 1, level.height),
    };
    this.#shades = game?.seen ?? level.layer.shades ?? level.shades;
    if (camera.scale >= detailScale) this.#edges = this.#walls();
  }

  /** It overhangs the level's edge, so that of every chunk comes before the ground of any. */
  drawMasonry(): void {
    if (this.#edges) this.#stroke(this.#edges, colors.masonry, 1.02);
  }

  draw(): void {
    const { left, top, right, bottom } = this.#area;
    if (left >= right || top >= bottom) return;
    const { scale } = this.camera;
    const walls = this.#edges;
    if (walls && this.game) this.#clearWaysOn();
    this.#ground();
    // The grid and the ink fall only on what is drawn already.
    this.pen.globalCompositeOperation = "source-atop";
    if (scale >= gridScale) this.#stroke(this.#grid(), `${colors.rock}1c`, 1 / scale);
    if (walls) this.#stroke(walls, colors.ink, Math.max(0.12, 1 / scale));
    this.pen.globalCompositeOperation = "source-over";
    if (!this.game) this.#route();
    this.#things();
    if (this.game) this.#torch(this.game.position);
    else this.#stepNumbers();
  }

  #isRock(x: number, y: number): boolean {
    if (this.game) return this.game.looksLikeRock(x, y);
    const { width, height, shades, chunk } = this.level;
    const isOff = x < 0 || x >= width || y < 0 || y >= height;
    return isOff ? !chunk : !shades[y * width + x];
  }

  #stroke(path: Path2D, color: string, width: number, cap: CanvasLineCap = "square"): void {
    Object.assign(this.pen, {
      strokeStyle: color,
      lineWidth: width,
      lineCap: cap,
      lineJoin: "round",
    });
    this.pen.stroke(path);
  }

  #ground(): void {
    const { pen, level } = this;
    const stride = strideFor(0.7 / this.camera.scale);
    // Sampling the same tiles wherever the view is keeps the picture still while it is dragged.
    const { left, top } = this.#area;
    const area = { ...this.#area, left: left - (left % stride), top: top - (top % stride) };
    const image = sample({ ...level, shades: this.#shades }, area, stride);
    scratch.width = image.width;
    scratch.height = image.height;
    scratch.getContext("2d")!.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = this.camera.scale < 2;
    pen.drawImage(scratch, area.left, area.top, image.width * stride, image.height * stride);
  }

  /** The edges between ground and rock, with those in line merged. */
  #walls(): Path2D {
    const { left, top, right, bottom } = this.#area;
    const path = new Path2D();
    const faces = (x: number, y: number, dx: number, dy: number) =>
      this.#shades[y * this.level.width + x] !== Shade.rock && this.#isRock(x + dx, y + dy);
    const runs = (
      from: number,
      to: number,
      has: (i: number) => boolean,
      at: (i: number) => Point,
    ) => {
      for (let i = from; i < to; i++) {
        if (!has(i)) continue;
        path.moveTo(...at(i));
        while (i < to && has(i)) i++;
        path.lineTo(...at(i));
      }
    };
    for (const side of [0, 1]) {
      const outward = side * 2 - 1;
      for (let y = top; y < bottom; y++)
        runs(
          left,
          right,
          (x) => faces(x, y, 0, outward),
          (x) => [x, y + side],
        );
      for (let x = left; x < right; x++)
        runs(
          top,
          bottom,
          (y) => faces(x, y, outward, 0),
          (y) => [x + side, y],
        );
    }
    return path;
  }

  /** The ends of walls overhang, and would seem to close the ways that are not yet explored. */
  #clearWaysOn(): void {
    const { left, top, right, bottom } = this.#area;
    const { width } = this.level;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const tile = y * width + x;
        const beside = (step: number) => this.#shades[tile - step] || this.#shades[tile + step];
        if (!this.#shades[tile] && (beside(1) || beside(width)) && !this.#isRock(x, y)) {
          this.pen.clearRect(x, y, 1, 1);
        }
      }
    }
  }

  #grid(): Path2D {
    const { left, top, right, bottom } = this.#area;
    const path = new Path2D();
    for (let x = left; x <= right; x++) path.rect(x, top, 0, bottom - top);
    for (let y = top; y <= bottom; y++) path.rect(left, y, right - left, 0);
    return path;
  }

  #contains(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.#area;
    return x >= left && x < right && y >= top && y < bottom;
  }

  #route(): void {
    const { width, layer } = this.level;
    const { scale } = this.camera;
    const path = new Path2D();
    // A maze's route can have millions of steps, and those within a pixel or two add nothing.
    const least = Math.max(2 / scale, 1);
    let last: Point | undefined;
    for (const tile of layer.route ?? []) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      if (last && Math.abs(x - last[0]) + Math.abs(y - last[1]) < least) continue;
      path[last ? "lineTo" : "moveTo"](x + 0.5, y + 0.5);
      last = this.#contains(x, y) ? [x, y] : undefined;
    }
    this.#stroke(path, colors.route, Math.max(0.26, 1.5 / scale), "round");
  }

  /** Draws a symbol on a tile, enlarged if it would be less than `leastPixels` across. */
  #at([x, y]: Point, leastPixels: number, draw: (pen: Pen) => void): void {
    if (!this.#contains(x, y) || this.#shades[y * this.level.width + x] === Shade.rock) return;
    const size = Math.max(1, leastPixels / this.camera.scale);
    this.pen.save();
    this.pen.transform(size, 0, 0, size, x + 0.5, y + 0.5);
    draw(this.pen);
    this.pen.restore();
  }

  /** What decides the way through stays in sight at any scale. */
  #things(): void {
    const { doors, markers } = this.game ?? this.level;
    const detailed = this.camera.scale >= detailScale;
    const uprightGroups = uprightWideDoors(this.level.doors);
    for (const prop of detailed ? this.level.props : []) {
      this.#at([prop.x, prop.y], 0, (pen) => {
        pen.translate((prop.w - 1) / 2, (prop.h - 1) / 2);
        drawProp(pen, prop, this.camera.scale >= 2 * gridScale);
      });
    }
    for (const door of doors) {
      if (door.key === null && !detailed) continue;
      const { x, y } = door;
      const upright =
        uprightGroups.has(door.group) || (this.#isRock(x, y - 1) && this.#isRock(x, y + 1));
      this.#at([x, y], door.key === null ? 0 : landmarkPixels, (pen) =>
        drawDoor(pen, door, upright),
      );
    }
    for (const { x, y, one_way: way } of this.level.doors) {
      if (way) this.#at([x, y], landmarkPixels, (pen) => drawOneWay(pen, way));
    }
    const small = Math.min(Math.max(this.camera.scale * 1.4, 5), landmarkPixels);
    const mark = (marker: Marker, pixels: number) =>
      this.#at([marker.x, marker.y], pixels, (pen) => drawMarker(pen, marker));
    if (this.camera.scale >= markerScale)
      for (const marker of markers) if (marker.kind !== "key") mark(marker, small);
    for (const marker of markers) if (marker.kind === "key") mark(marker, landmarkPixels);
    for (const which of ["entrance", "exit"] as const) {
      const point = this.level[which];
      if (!point) continue;
      const isGoal = which === "exit" && this.level.isLastFloor;
      this.#at(point, landmarkPixels, (pen) =>
        isGoal ? drawMarker(pen, { kind: "goal", tag: "" }) : drawStairs(pen, which),
      );
    }
  }

  #stepNumbers(): void {
    if (!this.level.layer.route) return;
    this.level.steps.forEach(({ x, y }, index) =>
      this.#at([x, y], 20, (pen) => {
        pen.translate(0.65, -0.65);
        drawBadge(pen, String(index + 1), colors.ink);
      }),
    );
  }

  #torch(position: Point): void {
    const [x, y] = [position[0] + 0.5, position[1] + 0.5];
    const light = this.pen.createRadialGradient(x, y, 2, x, y, sightRadius + 2);
    light.addColorStop(0, `${colors.rock}00`);
    light.addColorStop(1, `${colors.rock}a8`);
    const { left, top, right, bottom } = this.#area;
    Object.assign(this.pen, { fillStyle: light, globalCompositeOperation: "source-atop" });
    this.pen.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
    this.pen.globalCompositeOperation = "source-over";
    this.#at(position, 14, drawPlayer);
  }
}

export interface Scene extends Marks {
  camera: Camera;
  view: Size;
  level: Level;
  game?: Game;
  neighbours?: Piece[];
}

export function drawScene(canvas: HTMLCanvasElement, scene: Scene): void {
  const { camera, view, level, game, neighbours = [] } = scene;
  const [width, height] = [view.width, view.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d")!;
  pen.reset();
  const unit = camera.scale * devicePixelRatio;
  const [left, top] = placeAt(camera, view, [0, 0]);
  const moveTo = ([x, y]: Point) =>
    pen.setTransform(unit, 0, 0, unit, (x - left) * unit, (y - top) * unit);

  const frames = [{ level, offset: [0, 0] as const }, ...neighbours].map(({ level, offset }) => {
    const own = { ...camera, x: camera.x - offset[0], y: camera.y - offset[1] };
    return { offset, frame: new Frame(pen, own, view, level, game) };
  });
  for (const part of ["drawMasonry", "draw"] as const) {
    for (const { offset, frame } of frames) {
      moveTo(offset);
      frame[part]();
    }
  }
  moveTo([0, 0]);
  drawMarks(pen, camera.scale, level, scene);
}
