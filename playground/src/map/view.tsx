import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Expedition } from "../play/expedition";
import { drawScene } from "./draw";
import { watchGestures } from "./gestures";
import { pressKey } from "./keys";
import { Tooltip } from "./tooltip";
import type { Viewport } from "./viewport";

interface Props {
  viewport: Viewport;
  expedition: Expedition;
}

export function MapView({ viewport, expedition }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = viewport.scene.value;
  const playing = scene?.game !== undefined;

  useEffect(() => {
    const element = canvas.current!;
    const listening = new AbortController();
    watchGestures(element, viewport, listening.signal);
    addEventListener("keydown", (event) => pressKey(event, viewport, expedition), listening);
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

  const inspected = viewport.inspected.value;
  return (
    <>
      <canvas
        ref={canvas}
        class="map"
        tabIndex={0}
        role="application"
        aria-label="Map"
        aria-describedby="map-keys"
        onBlur={() => viewport.point(undefined)}
      />
      <p id="map-keys" hidden>
        Arrows move, Space uses the tool, plus and minus zoom, 0 fits the map, Enter plays and
        Escape stops.
      </p>
      <div aria-live="polite">
        {scene && inspected && <Tooltip {...inspected} view={scene.view} />}
      </div>
    </>
  );
}
