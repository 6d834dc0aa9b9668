// The controls above and below the map.

import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  Dices,
  LayoutGrid,
} from "lucide-preact";
import { IconButton } from "../controls/icon-button";
import type { Layer } from "../engine/level";
import { cssColor, distanceRamp } from "../map/palette";
import { layoutKind, startsFromMap } from "../recipe/layouts";
import { neighbour, randomSeed } from "../recipe/seeds";
import { counted } from "../recipe/wording";
import type { Studio } from "../studio";

export function SeedBar({ studio, onBrowse }: { studio: Studio; onBrowse: () => void }) {
  const { seed } = studio.draft.value;
  return (
    <div class="float bar seed">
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

export function FloorBar({ studio }: { studio: Studio }) {
  const { catalogue } = studio;
  const { recipe, map } = studio.draft.value;
  const stacks = catalogue.layoutsWith.depth.includes(layoutKind(catalogue, recipe));
  if (map || !stacks || startsFromMap(recipe)) return null;
  const go = (to: number) => studio.set(["depth"], to);
  const count = Array.isArray(recipe.floors) ? recipe.floors.length : undefined;
  // An adventure with no depth shows its first floor. Any other such map is in no stack.
  const floor = typeof recipe.depth === "number" ? recipe.depth : count && 0;
  if (floor === undefined) {
    return (
      <div class="float bar segments">
        <button
          title="Make it anew as the top of a stack, whose stairs line up"
          onClick={() => go(0)}
        >
          Add floors
        </button>
      </div>
    );
  }
  return (
    <div class="float bar">
      <IconButton
        icon={ChevronUp}
        label="Floor above"
        disabled={floor <= 0}
        onClick={() => go(floor - 1)}
      />
      <output id="floor">Floor {floor}</output>
      <IconButton
        icon={ChevronDown}
        label="Floor below"
        disabled={floor + 1 >= (count ?? Infinity)}
        onClick={() => go(floor + 1)}
      />
    </div>
  );
}

const mostZonesInKey = 13;

export function OverlayKey({ layer: { overlay, most, zoneShades = [] } }: { layer: Layer }) {
  if (most === undefined) return null;
  if (overlay === "distance") {
    return (
      <div class="float key">
        0{" "}
        <span
          class="ramp"
          style={{ background: `linear-gradient(90deg, ${distanceRamp.join()})` }}
        />{" "}
        {counted(most, "step")}
      </div>
    );
  }
  return (
    <div class="float key">
      {counted(most + 1, "zone")}, from the entrance:
      {zoneShades.slice(0, mostZonesInKey).map((shade, zone) => (
        <span>
          <i class="swatch" style={{ background: cssColor(shade) }} /> {zone}
        </span>
      ))}
    </div>
  );
}
