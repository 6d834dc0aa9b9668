import type { Point } from "undercroft";
import type { Expedition } from "../play/expedition";
import type { Viewport } from "./viewport";

export const zoomStep = 1.4;

/** By the key's place, so that WASD is under the same fingers on any keyboard. */
const directions: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
};

/** The keys work on the map, and in play wherever they mean nothing else. */
function isForMap(
  { target, key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  playing: boolean,
): boolean {
  const isIn = (selector: string) => (target as Element).closest(selector) !== null;
  if (ctrlKey || metaKey || altKey) return false;
  if (!playing) return isIn(".map");
  return (
    !isIn("input, select, textarea, dialog") && !(["Enter", " "].includes(key) && isIn("button"))
  );
}

export function pressKey(event: KeyboardEvent, viewport: Viewport, expedition: Expedition): void {
  const { code, key, shiftKey, repeat } = event;
  const playing = expedition.current.value !== undefined;
  if (!viewport.scene.value || !isForMap(event, playing)) return;
  const direction = directions[code];
  const tiles = shiftKey ? 8 : 1;
  if (direction && playing) expedition.move(...direction);
  else if (direction) viewport.moveCursor([direction[0] * tiles, direction[1] * tiles]);
  else if (key === "+" || key === "=") viewport.zoom(zoomStep);
  else if (key === "-") viewport.zoom(1 / zoomStep);
  else if (key === "0") viewport.fit();
  else if (key === " " && !playing) viewport.tapCursor();
  else if (key === "Escape") expedition.stop();
  else if (key !== "Enter") return;
  else if (!repeat) void (playing ? expedition.takeStairs() : expedition.start());
  event.preventDefault();
}
