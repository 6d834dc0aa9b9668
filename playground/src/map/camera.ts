import type { Point } from "undercroft";

export interface Size {
  width: number;
  height: number;
}

/** What there is to look at. A chunk is part of a world that has no edge. */
type Subject = Size & { chunk: object | null };

/** The place on the map at the middle of the view, and CSS pixels to a tile. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

const maxScale = 96;
const marginPixels = 24;
/** So that a world, zoomed out as far as it goes, has a bounded number of tiles in view. */
const worldTilesAcross = 256;

/** The whole map, or a chunk with some of its neighbours. */
export function fitted(map: Subject, view: Size): Camera {
  const across = (side: number) => Math.min(3 * side, Math.max(side, worldTilesAcross));
  const fit = map.chunk
    ? Math.max(view.width / across(map.width), view.height / across(map.height))
    : Math.min((view.width - marginPixels) / map.width, (view.height - marginPixels) / map.height);
  return { x: map.width / 2, y: map.height / 2, scale: Math.min(Math.max(fit, 0.005), 48) };
}

/** The place on the map under a pixel of the view. */
export function placeAt({ x, y, scale }: Camera, view: Size, [px, py]: Point): Point {
  return [x + (px - view.width / 2) / scale, y + (py - view.height / 2) / scale];
}

export function pixelOf({ x, y, scale }: Camera, view: Size, [tileX, tileY]: Point): Point {
  return [(tileX + 0.5 - x) * scale + view.width / 2, (tileY + 0.5 - y) * scale + view.height / 2];
}

/** Moves the map by so many pixels. The middle of the view cannot leave it. */
export function panned({ x, y, scale }: Camera, map: Subject, [dx, dy]: Point): Camera {
  const within = (value: number, side: number) =>
    map.chunk ? value : Math.min(Math.max(value, 0), side);
  return { x: within(x - dx / scale, map.width), y: within(y - dy / scale, map.height), scale };
}

/** Keeps the place under `pixel` where it is. */
export function zoomed(
  camera: Camera,
  map: Subject,
  view: Size,
  factor: number,
  pixel: Point,
): Camera {
  const scale = Math.min(Math.max(camera.scale * factor, fitted(map, view).scale / 2), maxScale);
  const [x, y] = placeAt(camera, view, pixel);
  return panned({ x, y, scale }, map, [pixel[0] - view.width / 2, pixel[1] - view.height / 2]);
}
