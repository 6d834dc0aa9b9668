import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Footprints, Gem } from "lucide-preact";
import { Glyph } from "../map/glyph";
import { drawMarker } from "../map/symbols";
import type { Expedition } from "./expedition";
import type { Game } from "./game";

const pad = [
  { name: "North", Icon: ArrowUp, dx: 0, dy: -1 },
  { name: "West", Icon: ArrowLeft, dx: -1, dy: 0 },
  { name: "East", Icon: ArrowRight, dx: 1, dy: 0 },
  { name: "South", Icon: ArrowDown, dx: 0, dy: 1 },
];

function belongings(game: Game) {
  const depth = game.level.order?.recipe.depth;
  return (
    <div class="float belongings" role="group" aria-label="Belongings">
      {typeof depth === "number" && <strong>Floor {depth}</strong>}
      <span>
        <Footprints size={15} /> {game.steps} steps
      </span>
      <span>
        <Gem size={15} /> {game.treasures} found
      </span>
      {game.keys.map((tag) => (
        <span>
          <Glyph draw={(pen) => drawMarker(pen, { kind: "key", tag })} /> {tag} key
        </span>
      ))}
    </div>
  );
}

export function Hud({ expedition }: { expedition: Expedition }) {
  const game = expedition.current.value?.game;
  if (!game) return null;
  const { stairs } = expedition;
  return (
    <>
      {belongings(game)}
      <div class="float narration">
        <span role="status">{game.message}</span>
        {stairs ? (
          <button class="primary" onClick={() => void expedition.takeStairs()}>
            Go {stairs} <kbd>Enter</kbd>
          </button>
        ) : (
          <span class="hint">Arrows or WASD walk. Push on walls to find secret doors.</span>
        )}
      </div>
      <div class="pad">
        {pad.map(({ name, Icon, dx, dy }) => (
          <button
            aria-label={name}
            style={{ gridArea: `${dy + 2} / ${dx + 2}` }}
            onClick={() => expedition.move(dx, dy)}
          >
            <Icon size={20} />
          </button>
        ))}
      </div>
    </>
  );
}
