import { Download, FolderOpen, Play, Share2, Square } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { DownloadDialog } from "./dialogs/download";
import { SeedsDialog } from "./dialogs/seeds";
import { ShareDialog } from "./dialogs/share";
import { Viewport } from "./map/viewport";
import { DetailsPanel } from "./panels/details";
import { RecipePanel } from "./panels/recipe";
import { Stage } from "./panels/stage";
import { Expedition } from "./play/expedition";
import { labelOf } from "./recipe/schema";
import type { Studio } from "./studio";

type DialogName = "seeds" | "share" | "download";

interface HeaderProps {
  studio: Studio;
  expedition: Expedition;
  show: (dialog: DialogName) => void;
}

function Header({ studio, expedition, show }: HeaderProps) {
  const picker = useRef<HTMLInputElement>(null);
  const level = studio.level.value;
  const playing = expedition.current.value !== undefined;
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void studio.openFile(file);
    // Otherwise choosing the same file again is no change.
    input.value = "";
  };
  return (
    <header>
      <img src="icon.svg" alt="" width={28} height={28} />
      <h1>undercroft</h1>
      <span class="version">playground {studio.catalogue.version}</span>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      <button title="Open a saved recipe or map" onClick={() => picker.current!.click()}>
        <FolderOpen size={16} /> <span>Open</span>
      </button>
      <button disabled={!level?.order} onClick={() => show("share")}>
        <Share2 size={16} /> <span>Share</span>
      </button>
      <button disabled={!level} onClick={() => show("download")}>
        <Download size={16} /> <span>Download</span>
      </button>
      <button
        class="primary"
        disabled={!level?.entrance}
        onClick={() => (playing ? expedition.stop() : expedition.start())}
      >
        {playing ? <Square size={16} /> : <Play size={16} />}{" "}
        <span>{playing ? "Stop" : "Play"}</span>
      </button>
    </header>
  );
}

export function App({ studio }: { studio: Studio }) {
  const expedition = useMemo(() => new Expedition(studio), [studio]);
  const viewport = useMemo(() => new Viewport(studio.level, expedition), [expedition]);
  const [dialog, setDialog] = useState<DialogName>();
  // Narrow screens have room for one panel.
  const [panel, setPanel] = useState("recipe");
  const level = studio.level.value;
  const onClose = () => setDialog(undefined);

  const acceptFiles = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) void studio.openFile(file);
  };

  return (
    <div
      class="frame"
      data-panel={panel}
      data-playing={expedition.current.value !== undefined}
      onDragOver={acceptFiles}
      onDrop={acceptFiles}
    >
      <Header studio={studio} expedition={expedition} show={setDialog} />
      <Stage {...{ studio, viewport, expedition }} onBrowse={() => setDialog("seeds")} />
      <nav class="segments" aria-label="Panel">
        {["recipe", "details"].map((name) => (
          <button aria-pressed={panel === name} onClick={() => setPanel(name)}>
            {labelOf(name)}
          </button>
        ))}
      </nav>
      <RecipePanel studio={studio} />
      <DetailsPanel studio={studio} viewport={viewport} />
      {dialog === "seeds" && <SeedsDialog studio={studio} onClose={onClose} />}
      {dialog === "share" && level?.order && (
        <ShareDialog catalogue={studio.catalogue} order={level.order} onClose={onClose} />
      )}
      {dialog === "download" && level && (
        <DownloadDialog studio={studio} level={level} onClose={onClose} />
      )}
    </div>
  );
}
