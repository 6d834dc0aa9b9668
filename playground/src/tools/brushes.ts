import type { Paint } from "../engine/painting";
import { colors, terrainColors } from "../map/palette";

export interface Brush {
  name: string;
  color: string;
  /** Whether it takes the tag of a key. */
  tagged?: boolean;
  paint: (tag: string) => Paint;
}

const plain = (name: string, color: string, paint: Paint): Brush => ({
  name,
  color,
  paint: () => paint,
});

const terrain = (name: string, blocks: boolean, cost: number) =>
  plain(name, terrainColors.get(name)!, {
    tile: blocks ? "obstacle" : "floor",
    terrain: { name, blocks, cost, needs: null },
  });

const marker = (kind: "monster" | "treasure") =>
  plain(kind, colors[kind], { tile: "floor", marker: { kind, tag: "" } });

export const brushes: Brush[] = [
  plain("floor", colors.paper, { tile: "floor" }),
  plain("wall", colors.masonry, { tile: "wall" }),
  plain("door", colors.wood, { tile: "door", door: {} }),
  plain("secret door", colors.secret, { tile: "door", door: { secret: true } }),
  {
    name: "lock",
    color: colors.treasure,
    tagged: true,
    paint: (key) => ({ tile: "door", door: { key } }),
  },
  {
    name: "key",
    color: colors.treasure,
    tagged: true,
    paint: (tag) => ({ tile: "floor", marker: { kind: "key", tag } }),
  },
  terrain("water", false, 2),
  terrain("lava", true, 1),
  marker("monster"),
  marker("treasure"),
  plain("entrance", colors.entrance, { tile: "floor", stairs: "entrance" }),
  plain("exit", colors.exit, { tile: "floor", stairs: "exit" }),
];
