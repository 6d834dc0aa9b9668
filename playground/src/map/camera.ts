import type { Point } from "undercroft";

export interface Size {
  width: number;
  height: number;
}

/** The place on the map at the middle of the view, and CSS pixels to a tile. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

const maxScale = 96;

/** The whole map, clear of the controls that float above and below it. */
export function fitted(map: Size, view: Size): Camera {
  const [across, down] = view.width < 600 ? [12, 104] : [48, 132];
  const fit = Math.min((view.width - across) / map.width, (view.height - down) / map.height);
  return { x: map.width / 2, y: map.height / 2, scale: Math.min(Math.max(fit, 0.005), 48) };
}

/** The place on the map under a pixel of the view. */
export function placeAt({ x, y, scale }: Camera, view: Size, [px, py]: Point): Point {
  return [x + (px - view.width / 2) / scale, y + (py - view.height / 2) / scale];
}

/** Moves the map by so many pixels. Its middle cannot leave the map. */
export function panned({ x, y, scale }: Camera, map: Size, [dx, dy]: Point): Camera {
  const within = (value: number, side: number) => Math.min(Math.max(value, 0), side);
  return { x: within(x - dx / scale, map.width), y: within(y - dy / scale, map.height), scale };
}

/** Keeps the place under `pixel` where it is. */
export function zoomed(
  camera: Camera,
  map: Size,
  view: Size,
  factor: number,
  pixel: Point,
): Camera {
  const scale = Math.min(Math.max(camera.scale * factor, fitted(map, view).scale / 2), maxScale);
  const [x, y] = placeAt(camera, view, pixel);
  return panned({ x, y, scale }, map, [pixel[0] - view.width / 2, pixel[1] - view.height / 2]);
}
