import type { Terrain } from "undercroft";

export type Rgb = readonly [red: number, green: number, blue: number];

export const colors = {
  rock: "#101116",
  masonry: "#34353f",
  ink: "#1b1a1e",
  paper: "#f3ead6",
  wood: "#8a5a2e",
  secret: "#7d55d6",
  entrance: "#2f9e62",
  exit: "#e39b16",
  monster: "#b3333a",
  treasure: "#f2c037",
  trap: "#e8762c",
  marker: "#34698f",
  route: "#d8402f",
  player: "#1f7ae0",
  obstacle: "#77747c",
  ground: "#c9b48e",
  prop: "#b08d5b",
  light: "#ffd966",
};

/** Any other is drawn as `ground` or, if it blocks, as an obstacle. */
export const terrainColors = new Map([
  ["water", "#9fc6e0"],
  ["deep water", "#5c93c4"],
  ["lava", "#e5683a"],
  ["grass", "#b5cf8f"],
  ["chasm", "#2a2733"],
  ["bridge", "#bd9462"],
]);

const keyColors = new Map([
  ["red", "#d62f2f"],
  ["blue", "#2b66d9"],
  ["green", "#2a9d45"],
  ["yellow", "#f5d327"],
  ["purple", "#8c42c7"],
  ["orange", "#f0821e"],
  ["cyan", "#27c4d6"],
  ["pink", "#f58cbe"],
  ["brown", "#87552b"],
  ["white", "#ffffff"],
  ["black", "#303030"],
  ["grey", "#949494"],
]);

export const keyTags = [...keyColors.keys()];

/** Of the keys and tools in a `cycles` level. */
const materialColors = new Map([
  ["gold", "#e6b422"],
  ["silver", "#c9ced6"],
  ["copper", "#c8703c"],
  ["jade", "#3fb58a"],
  ["iron", "#5d6670"],
  ["ruby", "#b3164a"],
  ["bone", "#ebe0c4"],
  ["amber", "#f5a31a"],
  ["rope", "#cdb083"],
  ["plank", "#9c7040"],
]);

/** Small keys, and any tag that names no colour, are brass. */
export function keyColor(tag: string): string {
  return keyColors.get(tag) ?? materialColors.get(tag) ?? "#c2a05a";
}

/** Indices into the palette. A zone's and a distance's are the first of a run. */
export const Shade = {
  rock: 0,
  corridor: 1,
  room: 2,
  start: 3,
  goal: 4,
  special: 5,
  obstacle: 6,
  ground: 7,
  terrain: 8,
  zone: 16,
  distance: 128,
} as const;
export const distanceShades = 128;

export function terrainShade({ name, blocks }: Terrain): number {
  const known = [...terrainColors.keys()].indexOf(name);
  return known >= 0 ? Shade.terrain + known : blocks ? Shade.obstacle : Shade.ground;
}

export const distanceRamp = ["#fdf3b4", "#f7b267", "#e8646a", "#a0489a", "#4a3c96"];

function rgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function mix(from: string, to: string, share: number): Rgb {
  const [a, b] = [rgb(from), rgb(to)];
  const channel = (i: 0 | 1 | 2) => a[i] + (b[i] - a[i]) * share;
  return [channel(0), channel(1), channel(2)];
}

/** Pixels as `ImageData` holds them. Rock is transparent. */
export const palette = (() => {
  const bytes = new Uint8ClampedArray(256 * 4);
  const set = (shade: number, color: Rgb) => bytes.set([...color, 255], shade * 4);
  const floor = "#e9dec5";
  set(Shade.corridor, rgb("#cdc0a4"));
  set(Shade.room, rgb(floor));
  set(Shade.start, mix(floor, colors.entrance, 0.2));
  set(Shade.goal, mix(floor, colors.monster, 0.2));
  set(Shade.special, mix(floor, colors.treasure, 0.35));
  set(Shade.obstacle, rgb(colors.obstacle));
  set(Shade.ground, rgb(colors.ground));
  [...terrainColors.values()].forEach((color, i) => set(Shade.terrain + i, rgb(color)));
  keyTags.forEach((tag, i) => set(Shade.zone + i, mix(floor, keyColor(tag), 0.5)));
  for (let i = 0; i < distanceShades; i++) {
    const along = (i / distanceShades) * (distanceRamp.length - 1);
    const stop = Math.floor(along);
    set(Shade.distance + i, mix(distanceRamp[stop]!, distanceRamp[stop + 1]!, along - stop));
  }
  return new Uint32Array(bytes.buffer);
})();

export function cssColor(shade: number): string {
  return `rgb(${new Uint8Array(palette.buffer, 4 * shade, 3).join()})`;
}
