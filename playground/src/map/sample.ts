import type { Picture } from "../engine/level";
import { palette } from "./palette";

/** Tiles from `left` and `top` up to, but without, `right` and `bottom`. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The least stride that is at least `tilesPerPixel`. It is odd, as a maze's walls are even. */
export function strideFor(tilesPerPixel: number): number {
  return Math.ceil(tilesPerPixel) | 1;
}

/** A pixel for every `stride` tiles of the area, so the cost is the screen's and not the map's. */
export function sample({ width, shades }: Picture, area: Area, stride: number): ImageData {
  const { left, top, right, bottom } = area;
  const image = new ImageData(
    Math.ceil((right - left) / stride),
    Math.ceil((bottom - top) / stride),
  );
  const pixels = new Uint32Array(image.data.buffer);
  let pixel = 0;
  for (let y = top; y < bottom; y += stride) {
    for (let x = left; x < right; x += stride) pixels[pixel++] = palette[shades[y * width + x]!]!;
  }
  return image;
}
