import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  Dices,
  LayoutGrid,
  Maximize,
  Minus,
  Plus,
  X,
} from "lucide-preact";
import { IconButton } from "../controls/icon-button";
import type { Layer, Overlay } from "../engine/level";
import { distanceRamp } from "../map/palette";
import { MapView, zoomStep } from "../map/view";
import type { Viewport } from "../map/viewport";
import type { Expedition } from "../play/expedition";
import { Hud } from "../play/hud";
import { labelOf } from "../recipe/schema";
import { neighbour, randomSeed } from "../recipe/seeds";
import type { Studio } from "../studio";

function SeedBar({ studio, onBrowse }: { studio: Studio; onBrowse: () => void }) {
  const { seed } = studio.order.value;
  return (
    <div class="float bar">
      <label for="seed">Seed</label>
      <input
        id="seed"
        type="text"
        title="A number, or any words"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={studio.problem.value?.path === "seed"}
        value={seed}
        onInput={(event) => studio.setSeed(event.currentTarget.value)}
      />
      <IconButton
        icon={ChevronLeft}
        label="Previous seed"
        onClick={() => studio.setSeed(neighbour(seed, -1))}
      />
      <IconButton
        icon={ChevronRight}
        label="Next seed"
        onClick={() => studio.setSeed(neighbour(seed, 1))}
      />
      <IconButton icon={Dices} label="Random seed" onClick={() => studio.setSeed(randomSeed())} />
      <IconButton icon={LayoutGrid} label="Browse seeds" onClick={onBrowse} />
    </div>
  );
}

function FloorBar({ studio }: { studio: Studio }) {
  const { depth, floors } = studio.order.value.recipe;
  const count = Array.isArray(floors) ? floors.length : 0;
  // An adventure with no depth shows its first floor.
  const top = count > 0 ? 0 : -1;
  const floor = typeof depth === "number" ? depth : top;
  const go = (to: number) => studio.set(["depth"], to < 0 ? undefined : to);
  return (
    <div class="float bar">
      <IconButton
        icon={ChevronUp}
        label="Floor above"
        disabled={floor <= top}
        onClick={() => go(floor - 1)}
      />
      <output id="floor">{floor < 0 ? "One floor" : `Floor ${floor}`}</output>
      <IconButton
        icon={ChevronDown}
        label="Floor below"
        disabled={count > 0 && floor >= count - 1}
        onClick={() => go(floor + 1)}
      />
    </div>
  );
}

const overlays: Record<Overlay, string> = {
  none: "Map",
  walkthrough: "Walkthrough",
  distance: "Distance",
  zones: "Lock zones",
};

function OverlayKey({ layer: { overlay, most } }: { layer: Layer }) {
  if (most === undefined) return null;
  return (
    <div class="float key">
      {overlay === "zones" ? (
        most === 0 ? (
          "No locks, so one zone"
        ) : (
          `${most + 1} zones`
        )
      ) : (
        <>
          0{" "}
          <span
            class="ramp"
            style={{ background: `linear-gradient(90deg, ${distanceRamp.join()})` }}
          />{" "}
          {most.toLocaleString("en")} steps
        </>
      )}
    </div>
  );
}

function OverlayBar({ studio }: { studio: Studio }) {
  const layer = studio.level.value?.layer;
  return (
    <div class="overlays">
      {layer && <OverlayKey layer={layer} />}
      <div class="float bar segments" role="group" aria-label="Overlay">
        {Object.entries(overlays).map(([overlay, name]) => (
          <button
            aria-pressed={studio.overlay.value === overlay}
            onClick={() => studio.setOverlay(overlay as Overlay)}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

function Messages({ studio }: { studio: Studio }) {
  const [problem, notice, progress] = [
    studio.problem.value,
    studio.notice.value,
    studio.progress.value,
  ];
  const level = studio.level.value;
  // A new layout may not suit a pass that came with the preset.
  const pass = /^passes\.(\d+)/.exec(problem?.path ?? "")?.[1];
  return (
    <div class="messages">
      {studio.busy.value && (
        <div class={progress ? "float message" : "float message delayed"}>
          <span class="spinner" role="progressbar" aria-label="Making the map" />
          <span>
            {labelOf(progress?.stage ?? "working")}
            {progress && (
              <small>
                attempt {progress.attempt}, {(progress.workDone / 1e6).toFixed(1)} million units of
                work
              </small>
            )}
          </span>
          <button onClick={() => studio.revert()}>Cancel</button>
        </div>
      )}
      {problem && (
        <div class="float message trouble" role="status">
          <span>
            {problem.message}
            {level && <small>This is the last good map.</small>}
          </span>
          {pass && (
            <button onClick={() => studio.set(["passes", pass], undefined)}>Remove the pass</button>
          )}
          {level?.order && <button onClick={() => studio.revert()}>Revert</button>}
        </div>
      )}
      {notice && (
        <div class="float message" role="alert">
          <span>{notice}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => (studio.notice.value = undefined)} />
        </div>
      )}
    </div>
  );
}

interface Props {
  studio: Studio;
  viewport: Viewport;
  expedition: Expedition;
  onBrowse: () => void;
}

export function Stage({ studio, viewport, expedition, onBrowse }: Props) {
  const playing = expedition.current.value !== undefined;
  return (
    <main class="stage" aria-busy={studio.busy.value}>
      {!playing && (
        <div class="edge top">
          <SeedBar studio={studio} onBrowse={onBrowse} />
          <FloorBar studio={studio} />
        </div>
      )}
      <MapView viewport={viewport} expedition={expedition} />
      {!studio.level.value && !studio.busy.value && <p class="empty">No map yet. Pick a preset.</p>}
      {playing ? (
        <Hud expedition={expedition} />
      ) : (
        <div class="edge bottom">
          <OverlayBar studio={studio} />
          <div class="float bar zoom">
            <IconButton icon={Minus} label="Zoom out" onClick={() => viewport.zoom(1 / zoomStep)} />
            <IconButton icon={Plus} label="Zoom in" onClick={() => viewport.zoom(zoomStep)} />
            <IconButton icon={Maximize} label="Fit the map" onClick={() => viewport.fit()} />
          </div>
        </div>
      )}
      <Messages studio={studio} />
    </main>
  );
}
