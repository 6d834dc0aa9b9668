import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Point } from "undercroft";
import type { Expedition } from "../play/expedition";
import { drawScene } from "./draw";
import { watchGestures } from "./gestures";
import { Tooltip } from "./tooltip";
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

interface Props {
  viewport: Viewport;
  expedition: Expedition;
}

/** Whether the key meant anything. */
function press({ code, key, shiftKey }: KeyboardEvent, { viewport, expedition }: Props): boolean {
  const scene = viewport.scene.value;
  const direction = directions[code];
  if (direction && scene?.game) expedition.move(...direction);
  else if (direction && scene) {
    const pixels = -Math.max(scene.camera.scale, 8) * (shiftKey ? 8 : 1);
    viewport.pan([direction[0] * pixels, direction[1] * pixels]);
    viewport.point(viewport.middle);
  } else if (key === "+" || key === "=") viewport.zoom(zoomStep);
  else if (key === "-") viewport.zoom(1 / zoomStep);
  else if (key === "0") viewport.fit();
  else if (key === "Enter" && scene?.game) void expedition.takeStairs();
  else if (key === "Enter") expedition.start();
  else if (key === "Escape") expedition.stop();
  else return false;
  return true;
}

export function MapView({ viewport, expedition }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = viewport.scene.value;
  const playing = scene?.game !== undefined;

  useEffect(() => {
    const element = canvas.current!;
    const listening = new AbortController();
    watchGestures(element, viewport, listening.signal);
    const sizes = new ResizeObserver(() => {
      viewport.size.value = { width: element.clientWidth, height: element.clientHeight };
    });
    sizes.observe(element);

    let frame = 0;
    const stopDrawing = effect(() => {
      const latest = viewport.scene.value;
      cancelAnimationFrame(frame);
      if (latest) frame = requestAnimationFrame(() => drawScene(element, latest));
    });
    return () => {
      listening.abort();
      sizes.disconnect();
      stopDrawing();
    };
  }, [viewport]);

  useEffect(() => {
    if (playing) canvas.current!.focus();
  }, [playing, expedition.stairs]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(event, { viewport, expedition })) event.preventDefault();
  };

  const pointer = viewport.pointer.value;
  return (
    <>
      <canvas
        ref={canvas}
        class="map"
        tabIndex={0}
        role="application"
        aria-label="Map"
        aria-describedby="map-keys"
        onKeyDown={onKeyDown}
        onBlur={() => viewport.point(undefined)}
      />
      <p id="map-keys" hidden>
        Arrows move, plus and minus zoom, 0 fits the map, Enter plays and Escape stops.
      </p>
      <div aria-live="polite">
        {scene?.inspected && pointer && (
          <Tooltip level={scene.level} tile={scene.inspected} pixel={pointer} view={scene.view} />
        )}
      </div>
    </>
  );
}
