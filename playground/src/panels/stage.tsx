import { Maximize, Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../controls/icon-button";
import { usePreview } from "../dialogs/exporter";
import { PreviewPane } from "../dialogs/preview";
import type { Level, Overlay } from "../engine/level";
import { FlowEditor } from "../flow/editor";
import { zoomStep } from "../map/keys";
import { MapView } from "../map/view";
import type { Viewport } from "../map/viewport";
import type { Expedition } from "../play/expedition";
import { Hud } from "../play/hud";
import { layoutOf } from "../recipe/layouts";
import type { Studio } from "../studio";
import { ToolButtons, ToolOptions } from "../tools/bar";
import type { Tools } from "../tools/tools";
import { FloorBar, OverlayKey, SeedBar } from "./bars";
import { Messages } from "./messages";

const overlays: Record<Overlay, string> = {
  none: "Map",
  walkthrough: "Walkthrough",
  distance: "Distance",
  zones: "Lock zones",
};

/** By format: what is shown in the map's place, as it would be printed. */
const papers = { svg: "Inked", html: "Booklet" };
type PaperName = keyof typeof papers;

function Paper({ studio, level, name }: { studio: Studio; level: Level; name: PaperName }) {
  const format = studio.catalogue.formats.find((each) => each.name === name)!;
  const allFloors = name === "html" && level.order?.recipe.floors !== undefined;
  const preview = usePreview(studio, { level, format, options: { style: "ink" }, allFloors });
  return <PreviewPane preview={preview} isBinary={false} />;
}

interface Props {
  studio: Studio;
  viewport: Viewport;
  expedition: Expedition;
  tools: Tools;
  onBrowse: () => void;
}

export function Stage({ studio, viewport, expedition, tools, onBrowse }: Props) {
  const [chosenPaper, setPaper] = useState<PaperName>();
  const playing = expedition.current.value !== undefined;
  const paper = playing ? undefined : chosenPaper;
  const level = studio.level.value;
  const { recipe, map } = studio.draft.value;
  const editing = !playing && !paper;
  const hasFlow = layoutOf(recipe).kind === "flow" && !map && !recipe.reroll;
  const overlay = (name: Overlay) => {
    setPaper(undefined);
    studio.setOverlay(name);
  };

  return (
    <main class="stage" aria-busy={studio.busy.value}>
      {!playing && (
        <div class="edge">
          <SeedBar studio={studio} onBrowse={onBrowse} />
          <FloorBar studio={studio} />
          {editing && !level?.chunk && <ToolButtons tools={tools} />}
          {editing && <ToolOptions tools={tools} />}
        </div>
      )}
      {editing && hasFlow && <FlowEditor studio={studio} lit={viewport.lit} />}
      <div class="scene">
        <MapView viewport={viewport} expedition={expedition} />
        {paper && level && <Paper key={paper} studio={studio} level={level} name={paper} />}
        {!level && !studio.busy.value && <p class="empty">No map yet. Pick a preset.</p>}
        <Hud expedition={expedition} />
        <Messages studio={studio} />
      </div>
      {!playing && (
        <div class="edge">
          <div class="float bar segments views" role="group" aria-label="View">
            {Object.entries(overlays).map(([name, label]) => (
              <button
                aria-pressed={!paper && studio.overlay.value === name}
                onClick={() => overlay(name as Overlay)}
              >
                {label}
              </button>
            ))}
            {Object.entries(papers).map(([name, label]) => (
              <button aria-pressed={paper === name} onClick={() => setPaper(name as PaperName)}>
                {label}
              </button>
            ))}
          </div>
          {editing && level && <OverlayKey layer={level.layer} />}
          {editing && (
            <div class="float bar zoom">
              <IconButton
                icon={Minus}
                label="Zoom out"
                onClick={() => viewport.zoom(1 / zoomStep)}
              />
              <IconButton icon={Plus} label="Zoom in" onClick={() => viewport.zoom(zoomStep)} />
              <IconButton icon={Maximize} label="Fit the map" onClick={() => viewport.fit()} />
            </div>
          )}
        </div>
      )}
    </main>
  );
}
