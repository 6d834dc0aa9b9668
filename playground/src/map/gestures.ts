import type { Point } from "undercroft";
import type { Stroke } from "../tools/tools";

/** No hand is steadier than this, so a press that moves less is a tap. */
export const tapPixels = 6;

/** Points are pixels from the element's corner. */
export interface Gestures {
  pan(by: Point): void;
  zoom(factor: number, at: Point): void;
  /** Undefined when the pointer leaves or drags. */
  point(at: Point | undefined): void;
  /** What a drag from here does, if it does not pan. */
  stroke(from: Point): Stroke | undefined;
}

/** Dragging, pinching, the wheel and pointing, until `signal` aborts. */
export function watchGestures(element: HTMLElement, on: Gestures, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let isTap = false;
  let stroke: Stroke | undefined;
  const pixelOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const listen = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    act: (event: HTMLElementEventMap[Name]) => void,
  ) => element.addEventListener(name, act, { signal, passive: false });
  const end = (how: "finish" | "cancel") => {
    stroke?.[how]();
    stroke = undefined;
  };

  listen("pointerdown", (event) => {
    if (event.button > 1) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    // A second finger makes it a pinch, and the middle button always pans.
    end("cancel");
    isTap = pressed.size === 1;
    if (isTap && event.button === 0) stroke = on.stroke(pixelOf(event));
    on.point(pixelOf(event));
  });
  listen("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!before) return on.point(now);
    const by: Point = [now[0] - before[0], now[1] - before[1]];
    isTap &&= Math.hypot(...by) <= tapPixels;
    if (isTap) return;
    pressed.set(event.pointerId, now);
    on.point(undefined);
    if (stroke) return stroke.extend(now);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return on.pan(by);
    const reach = ([x, y]: Point) => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
    on.pan([by[0] / 2, by[1] / 2]);
    on.zoom(reach(now) / reach(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  });
  listen("pointercancel", () => end("cancel"));
  listen("lostpointercapture", (event) => {
    pressed.delete(event.pointerId);
    end("finish");
  });
  listen("pointerleave", (event) => {
    // A finger leaves as it lifts, and what it tapped should stay described.
    if (event.pointerType !== "touch") on.point(undefined);
  });
  listen("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as a wheel with Control held, in small steps.
    on.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), pixelOf(event));
  });
}
