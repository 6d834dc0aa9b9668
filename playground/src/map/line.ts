import type { Point } from "undercroft";

/** The tiles from one to another, both included. Each is beside the last, so a line can be walked. */
export function lineBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const line: Point[] = [[fromX, fromY]];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    line.push([fromX + x * Math.sign(toX - fromX), fromY + y * Math.sign(toY - fromY)]);
  }
  return line;
}
