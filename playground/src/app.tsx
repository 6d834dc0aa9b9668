import { Download, FolderOpen, Play, Redo2, Share2, Square, Undo2 } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "./controls/icon-button";
import { DownloadDialog } from "./dialogs/download";
import { SeedsDialog } from "./dialogs/seeds";
import { ShareDialog } from "./dialogs/share";
import type { Address } from "./document/address";
import icon from "./icon.svg";
import { Viewport } from "./map/viewport";
import { DetailsPanel } from "./panels/details";
import { RecipePanel } from "./panels/recipe";
import { Stage } from "./panels/stage";
import { Expedition } from "./play/expedition";
import { labelOf } from "./recipe/schema";
import type { Studio } from "./studio";
import { Tools } from "./tools/tools";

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
  const { history } = studio;
  const open = (input: HTMLInputElement) => {
    if (input.files?.length) void studio.openFiles([...input.files]);
    // Otherwise choosing the same file again is no change.
    input.value = "";
  };
  return (
    <header>
      <img src={icon} alt="" width={28} height={28} />
      <h1>undercroft</h1>
      <span class="version">playground {studio.catalogue.version}</span>
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={!history.canUndo}
        onClick={() => history.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        disabled={!history.canRedo}
        onClick={() => history.redo()}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      <button
        title="Open a recipe, a map or a sheet of tables"
        onClick={() => picker.current!.click()}
      >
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
        onClick={() => (playing ? expedition.stop() : void expedition.start())}
      >
        {playing ? <Square size={16} /> : <Play size={16} />}{" "}
        <span>{playing ? "Stop" : "Play"}</span>
      </button>
    </header>
  );
}

/** Text boxes share the draft's undo, as their own would not survive a redraw. */
function undoByKey(event: KeyboardEvent, { history }: Studio): void {
  const key = event.key.toLowerCase();
  const isInDialog = (event.target as Element).closest("dialog") !== null;
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isInDialog) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
}

export function App({ studio, address }: { studio: Studio; address: Address }) {
  const { expedition, tools, viewport } = useMemo(() => {
    const [expedition, tools] = [new Expedition(studio), new Tools(studio)];
    return { expedition, tools, viewport: new Viewport(studio, expedition, tools) };
  }, [studio]);
  const [dialog, setDialog] = useState<DialogName>();
  // Narrow screens have room for one panel.
  const [panel, setPanel] = useState("recipe");
  const level = studio.level.value;
  const onClose = () => setDialog(undefined);

  const playing = expedition.current.value !== undefined;

  useEffect(() => {
    address.onArrival = () => {
      expedition.stop();
      onClose();
    };
    addEventListener("keydown", (event) => undoByKey(event, studio));
  }, []);
  // Back then stops the play, and leaves the map and the walk as they are.
  useEffect(() => {
    if (playing) address.addSpareEntry();
  }, [playing]);

  const acceptFiles = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (event.type !== "drop" || files.length === 0) return;
    onClose();
    void studio.openFiles(files);
  };

  return (
    <div
      class="frame"
      data-panel={panel}
      data-playing={playing}
      onDragOver={acceptFiles}
      onDrop={acceptFiles}
    >
      <Header studio={studio} expedition={expedition} show={setDialog} />
      <Stage {...{ studio, viewport, expedition, tools }} onBrowse={() => setDialog("seeds")} />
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
