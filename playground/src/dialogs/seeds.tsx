import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { ThumbnailView, useThumbnails } from "../map/thumbnail";
import { neighbour } from "../recipe/seeds";
import { counted } from "../recipe/wording";
import type { Studio } from "../studio";
import { Dialog } from "./dialog";

const sheetSize = 12;

export function SeedsDialog({ studio, onClose }: { studio: Studio; onClose: () => void }) {
  const { recipe, seed } = studio.draft.value;
  const [sheet, setSheet] = useState(0);
  const orders = Array.from({ length: sheetSize }, (_, i) => ({
    recipe,
    seed: neighbour(seed, sheet * sheetSize + i),
  }));
  const thumbnails = useThumbnails(studio, "seeds", orders);
  const choose = (chosen: string) => {
    studio.setSeed(chosen);
    onClose();
  };

  return (
    <Dialog title="Seeds" onClose={onClose}>
      <div class="dialog-body sheet">
        {orders.map((order, index) => {
          const made = thumbnails[index];
          return (
            <button
              class="card"
              aria-pressed={order.seed === seed}
              title={typeof made === "string" ? made : undefined}
              onClick={() => choose(order.seed)}
            >
              <ThumbnailView thumbnail={made} />
              <strong>Seed {order.seed}</strong>
              <small>
                {typeof made === "object"
                  ? `${made.rooms ? `${counted(made.rooms, "room")}, ` : ""}${counted(made.steps, "step")}`
                  : made
                    ? "no map"
                    : "…"}
              </small>
            </button>
          );
        })}
      </div>
      <div class="dialog-foot">
        <button onClick={() => setSheet(sheet - 1)}>
          <ChevronLeft size={16} /> Earlier
        </button>
        <button onClick={() => setSheet(sheet + 1)}>
          Later <ChevronRight size={16} />
        </button>
      </div>
    </Dialog>
  );
}
