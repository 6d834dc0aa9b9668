import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Footprints,
  Gem,
  RotateCcw,
} from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/icon-button";
import { Glyph } from "../map/glyph";
import { drawMarker } from "../map/symbols";
import { counted } from "../recipe/wording";
import type { Expedition } from "./expedition";

const pad = [
  { name: "North", Icon: ArrowUp, dx: 0, dy: -1 },
  { name: "West", Icon: ArrowLeft, dx: -1, dy: 0 },
  { name: "East", Icon: ArrowRight, dx: 1, dy: 0 },
  { name: "South", Icon: ArrowDown, dx: 0, dy: 1 },
];

const [firstRepeatMs, repeatMs] = [300, 110];

/** Its buttons repeat while they are held, as keys do. */
function Pad({ expedition }: { expedition: Expedition }) {
  const timer = useRef<number>(undefined);
  const release = () => clearTimeout(timer.current);
  useEffect(() => release, []);
  const hold = (dx: number, dy: number, delay: number) => {
    release();
    expedition.move(dx, dy);
    timer.current = setTimeout(() => hold(dx, dy, repeatMs), delay);
  };
  return (
    <div class="pad" onPointerUp={release} onPointerCancel={release} onPointerLeave={release}>
      {pad.map(({ name, Icon, dx, dy }) => (
        <button
          aria-label={name}
          style={{ gridArea: `${dy + 2} / ${dx + 2}` }}
          onPointerDown={() => hold(dx, dy, firstRepeatMs)}
          // A keyboard or a screen reader clicks without a pointer.
          onClick={({ detail }) => detail === 0 && expedition.move(dx, dy)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon size={20} />
        </button>
      ))}
    </div>
  );
}

export function Hud({ expedition }: { expedition: Expedition }) {
  const game = expedition.current.value?.game;
  if (!game) return null;
  const { stairs } = expedition;
  const depth = game.level.order?.recipe.depth;
  return (
    <>
      <div class="float belongings" role="group" aria-label="Belongings">
        {typeof depth === "number" && <strong>Floor {depth}</strong>}
        <span>
          <Footprints size={15} /> {counted(game.steps, "step")}
        </span>
        <span>
          <Gem size={15} /> {game.treasures} found
        </span>
        {game.keys.map((tag) => (
          <span>
            <Glyph draw={(pen) => drawMarker(pen, { kind: "key", tag })} /> {tag} key
          </span>
        ))}
        <IconButton
          icon={RotateCcw}
          label="Start again"
          onClick={() => void expedition.restart()}
        />
      </div>
      <div class="float narration">
        <span role="status">{game.message}</span>
        {stairs ? (
          // With its own key the other way is another button, which a double click does not reach.
          <button key={stairs} class="primary" onClick={() => void expedition.takeStairs()}>
            Go {stairs} <kbd>Enter</kbd>
          </button>
        ) : (
          <span class="hint">Arrows or WASD walk. Push on walls to find secret doors.</span>
        )}
      </div>
      <Pad expedition={expedition} />
    </>
  );
}
