// Compiled and run against the packed tarball. Each expected error is a mistake that types catch.
import { load, Tile, UndercroftError, type Caves, type Recipe } from "undercroft";

const layout: Caves = { kind: "caves", tunnels: "chain" };
const recipe: Recipe = { width: 40, height: 30, layout, passes: [{ kind: "populate" }] };

export const mistakes: Recipe[] = [
  // @ts-expect-error A maze has no density.
  { layout: { kind: "maze", density: 1 } },
  // @ts-expect-error There is no such kind of key.
  { passes: [{ kind: "locks", keys: "skeleton" }] },
];

const uc = await load();
const map = uc.generate(recipe, 7n);
const corner: number = map.tileAt(0, 0);
const length: number = map.stats.path_length;
if (corner !== Tile.wall || length !== map.toJSON().stats.path_length) throw new Error("bad map");

const parts = map.parts();
parts.props.push({ x: 0, y: 0, kind: "torch", light: { radius: 4, color: "#ffcc66" } });
const lit = uc.fromParts(parts);
if (lit.props[0].facing !== "south" || !lit.isWalkable(lit.markers[0])) throw new Error("bad map");

try {
  // @ts-expect-error There is no such preset.
  uc.generate("cript");
} catch (error) {
  if (error instanceof UndercroftError) console.log(map.checksum);
}
