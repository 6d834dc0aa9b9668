// Each symbol is drawn on a tile one unit wide, centred on the origin.

import type { Direction, Door, Marker, Prop } from "undercroft";
import { colors, keyColor } from "./palette";

export type Pen = CanvasRenderingContext2D;

const disc = new Path2D("M.42 0A.42.42 0 1 0-.42 0A.42.42 0 1 0 .42 0Z");
const slab = new Path2D("M-.5-.2H.5V.2H-.5Z");
const plate = new Path2D("M-.48-.48H.48V.48H-.48Z");
const keyhole = new Path2D("M.1-.06A.1.1 0 1 0-.05 .03L-.09 .19H.09L.05 .03A.1.1 0 0 0 .1-.06Z");
const lockPlate = new Path2D("M-.5-.33H.5V.33H-.5Z");
const gem = new Path2D("M-.22-.3H.22L.4-.08L0 .38L-.4-.08Z");
const arrow = new Path2D("M0-.42L.34 .2L0 .06L-.34 .2Z");
const spike = new Path2D("M0-.38L.4 .32H-.4Z");
const stairsDown = new Path2D("M-.32-.3H-.11V-.1H.11V.1H.32V.32H-.32Z");
const stairsUp = new Path2D("M.32-.3H.11V-.1H-.11V.1H-.32V.32H.32Z");
const key = new Path2D(
  "M-.02-.09A.25.25 0 1 0-.02 .09H.16V.28H.46V-.09Z M-.18 0A.08.08 0 1 1-.34 0A.08.08 0 1 1-.18 0Z",
);

function paint(pen: Pen, shape: Path2D, color: string, outline = colors.ink): void {
  pen.fillStyle = color;
  pen.fill(shape, "evenodd");
  pen.strokeStyle = outline;
  pen.lineWidth = 0.07;
  pen.lineJoin = "round";
  pen.stroke(shape);
}

export function drawLetters(pen: Pen, text: string, color: string): void {
  // Browsers round tiny font sizes, so the text is drawn large and scaled down.
  pen.save();
  pen.scale(0.01, 0.01);
  pen.font = `700 ${text.length > 1 ? 46 : 58}px "Inter Variable", sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = color;
  pen.fillText(text, 0, 3);
  pen.restore();
}

export function drawBadge(pen: Pen, text: string, color: string): void {
  paint(pen, disc, color);
  drawLetters(pen, text, "#fff");
}

export function drawStairs(pen: Pen, which: "entrance" | "exit"): void {
  paint(pen, plate, colors[which]);
  pen.fillStyle = "#fff";
  pen.fill(which === "exit" ? stairsDown : stairsUp);
}

/** `upright` is for a door in a wall that runs north and south. */
export function drawDoor(pen: Pen, door: Pick<Door, "secret" | "key">, upright = false): void {
  if (door.secret) {
    paint(pen, plate, door.key === null ? colors.secret : keyColor(door.key));
    return drawLetters(pen, "S", door.key === null ? "#fff" : colors.ink);
  }
  pen.save();
  if (upright) pen.rotate(Math.PI / 2);
  if (door.key === null) paint(pen, slab, colors.wood);
  else paint(pen, lockPlate, keyColor(door.key));
  pen.restore();
  if (door.key === null) return;
  pen.fillStyle = door.key === "black" ? colors.paper : colors.ink;
  pen.fill(keyhole);
}

export function drawMarker(pen: Pen, { kind, tag }: Pick<Marker, "kind" | "tag">): void {
  if (kind === "key") {
    pen.save();
    pen.scale(1.25, 1.25);
    paint(pen, key, keyColor(tag));
    return pen.restore();
  }
  if (kind === "treasure") return paint(pen, gem, colors.treasure);
  if (kind === "trap") return paint(pen, spike, colors.trap);
  const [initial = "?"] = tag || kind;
  drawBadge(pen, initial.toUpperCase(), kind === "monster" ? colors.monster : colors.marker);
}

export function drawOneWay(pen: Pen, way: Direction): void {
  pen.rotate((["north", "east", "south", "west"].indexOf(way) * Math.PI) / 2);
  paint(pen, arrow, "#fff");
}

/** Centred on the origin, at its own size. One that can be walked over is faint. */
export function drawProp(pen: Pen, { w, h, kind, blocks, light }: Prop, lettered = true): void {
  const box = new Path2D();
  box.roundRect(0.1 - w / 2, 0.1 - h / 2, w - 0.2, h - 0.2, 0.15);
  pen.globalAlpha = blocks ? 1 : 0.45;
  paint(pen, box, light ? colors.light : colors.prop);
  if (lettered) drawLetters(pen, [...kind][0] ?? "", colors.ink);
  pen.globalAlpha = 1;
}

export function drawPlayer(pen: Pen): void {
  paint(pen, disc, colors.player, "#fff");
  drawLetters(pen, "@", "#fff");
}
