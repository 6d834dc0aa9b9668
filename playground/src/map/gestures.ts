import type { Point } from "undercroft";

/** Points are pixels from the element's corner. */
export interface Gestures {
  pan(by: Point): void;
  zoom(factor: number, at: Point): void;
  /** Undefined when the pointer leaves or drags. */
  point(at: Point | undefined): void;
}

/** Dragging, pinching, the wheel and pointing, until `signal` aborts. */
export function watchGestures(element: HTMLElement, on: Gestures, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  const pixelOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const listen = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    act: (event: HTMLElementEventMap[Name]) => void,
  ) => element.addEventListener(name, act, { signal, passive: false });

  listen("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    on.point(pixelOf(event));
  });
  listen("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!before) return on.point(now);
    pressed.set(event.pointerId, now);
    on.point(undefined);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return on.pan([now[0] - before[0], now[1] - before[1]]);
    const reach = ([x, y]: Point) => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
    on.pan([(now[0] - before[0]) / 2, (now[1] - before[1]) / 2]);
    on.zoom(reach(now) / reach(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  });
  listen("lostpointercapture", (event) => pressed.delete(event.pointerId));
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
