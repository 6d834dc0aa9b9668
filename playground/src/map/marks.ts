// What the user's pointing, selecting and painting leave on top of the map.

import type { Point } from "undercroft";
import type { Level } from "../engine/level";
import type { Selection } from "../tools/tools";
import { colors } from "./palette";
import type { Pen } from "./symbols";
import type { Piece } from "./world";

export interface Marks {
  /** The tile to outline, with its room. */
  inspected?: Piece & { tile: Point };
  selection?: Selection;
  litRoom?: number;
  wet?: { tiles: Point[]; color: string };
}

type Box = { x: number; y: number; w: number; h: number };

export function drawMarks(pen: Pen, scale: number, level: Level, marks: Marks): void {
  const { inspected, selection, litRoom = -1, wet } = marks;
  const frame = (box: Box | undefined, fill = "#0000") => {
    if (!box) return;
    Object.assign(pen, { fillStyle: fill, strokeStyle: colors.player, lineWidth: 2 / scale });
    pen.fillRect(box.x, box.y, box.w, box.h);
    pen.strokeRect(box.x, box.y, box.w, box.h);
  };
  const rooms = [...(selection?.rooms ?? []), litRoom].map((index) => level.rooms[index]);
  for (const box of [selection?.area, ...rooms]) frame(box, `${colors.player}55`);

  pen.fillStyle = wet?.color ?? "";
  for (const [x, y] of wet?.tiles ?? []) pen.fillRect(x, y, 1, 1);

  if (!inspected) return;
  const { rooms: own, roomGrid, width } = inspected.level;
  const [x, y] = inspected.tile;
  pen.translate(...inspected.offset);
  frame(own[roomGrid[y * width + x] ?? -1]);
  frame({ x, y, w: 1, h: 1 });
}
