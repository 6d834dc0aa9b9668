import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "undercroft";
import type { Slot } from "../controls/form";
import { lineBetween } from "../map/line";
import { colors } from "../map/palette";
import { drawLetters } from "../map/symbols";
import type { JsonObject } from "../recipe/json";
import { brushesFor, colorOf, gridOf, rowsOf, type Grid } from "./drawing";

const mostPixels = 600;

function draw(canvas: HTMLCanvasElement, grid: Grid, legend: JsonObject): void {
  const side = Math.max(Math.floor(mostPixels / grid[0]!.length), 2);
  Object.assign(canvas, { width: side * grid[0]!.length, height: side * grid.length });
  const pen = canvas.getContext("2d")!;
  grid.forEach((row, y) =>
    row.forEach((symbol, x) => {
      pen.setTransform(side, 0, 0, side, (x + 0.5) * side, (y + 0.5) * side);
      pen.fillStyle = colorOf({ symbol, meaning: legend[symbol] as JsonObject | undefined });
      pen.fillRect(-0.47, -0.47, 0.94, 0.94);
      if (!"#.+ ".includes(symbol)) drawLetters(pen, symbol, colors.ink);
    }),
  );
}

/** Paints a drawn room's rows, and adds to its legend what the brushes need. */
export function RoomPainter({ form, path, value }: Slot) {
  const room = value as { rows?: string[]; legend?: JsonObject };
  const legend = { ...form.sharedLegend, ...room.legend };
  const brushes = brushesFor(legend);
  const [chosen, choose] = useState(0);
  const brush = brushes[chosen] ?? brushes[0]!;
  const canvas = useRef<HTMLCanvasElement>(null);
  /** The room changes only when the stroke ends, so the grid holds still under it. */
  const stroke = useRef<{ grid: Grid; last: Point }>(undefined);
  const withBrush = { ...(brush.meaning && { [brush.symbol]: brush.meaning }), ...legend };
  useLayoutEffect(() =>
    draw(canvas.current!, stroke.current?.grid ?? gridOf(room.rows ?? []), legend),
  );

  const paint = (event: PointerEvent) => {
    const element = canvas.current!;
    const grid = stroke.current?.grid ?? gridOf(room.rows ?? []);
    const cell = (pixels: number) => Math.floor((pixels * grid[0]!.length) / element.clientWidth);
    const at: Point = [cell(event.offsetX), cell(event.offsetY)];
    for (const [x, y] of lineBetween(stroke.current?.last ?? at, at)) {
      if (grid[y]?.[x]) grid[y][x] = brush.symbol;
    }
    stroke.current = { grid, last: at };
    draw(element, grid, withBrush);
  };
  const begin = (event: PointerEvent) => {
    if (event.button !== 0) return;
    canvas.current!.setPointerCapture(event.pointerId);
    paint(event);
  };
  const finish = () => {
    if (!stroke.current) return;
    const rows = rowsOf(stroke.current.grid);
    stroke.current = undefined;
    const isNew = brush.meaning && !(brush.symbol in legend);
    const added = isNew && { legend: { ...room.legend, [brush.symbol]: brush.meaning } };
    form.set(path, { ...room, rows, ...added }, [...path, "rows"]);
  };

  return (
    <div class="painter">
      <div class="brushes segments" role="group" aria-label="Brush">
        {brushes.map((each, index) => (
          <button aria-pressed={each === brush} onClick={() => choose(index)}>
            <i class="swatch" style={{ background: colorOf(each) }} /> {each.name}
          </button>
        ))}
      </div>
      <canvas
        ref={canvas}
        role="img"
        aria-label="The room, to paint on. Its rows below are the same."
        onPointerDown={begin}
        onPointerMove={(event) => stroke.current && paint(event)}
        onLostPointerCapture={finish}
      />
    </div>
  );
}
