import { useEffect, useRef } from "preact/hooks";
import type { Pen } from "./symbols";

const side = 60;

/** One of the map's symbols, in a line of text. */
export function Glyph({ draw }: { draw: (pen: Pen) => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    pen.reset();
    pen.setTransform(side * 0.7, 0, 0, side * 0.7, side / 2, side / 2);
    draw(pen);
  });
  return <canvas ref={canvas} class="glyph" width={side} height={side} aria-hidden="true" />;
}
