import type { Signal } from "@preact/signals";
import { ArrowLeftRight, Lock, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Point } from "undercroft";
import { Fields } from "../controls/field";
import { formOf } from "../controls/form";
import { withValue } from "../recipe/json";
import { layoutOf } from "../recipe/layouts";
import { kindOf } from "../recipe/schema";
import type { Studio } from "../studio";
import * as graph from "./graph";
import { Sketch } from "./sketch";

/** It takes effect when it is settled, as a name on the way there may be another room's. */
function NameInput({
  id,
  taken,
  rename,
}: {
  id: string;
  taken: string[];
  rename: (id: string) => void;
}) {
  const [typed, setTyped] = useState(id);
  const name = typed.trim();
  const fault = name !== id && (name === "" || taken.includes(name));
  return (
    <div class="field">
      <label for="room-id">Id</label>
      <input
        id="room-id"
        type="text"
        aria-invalid={fault}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={() => !fault && name !== id && rename(name)}
      />
      {fault && <p class="problem wide">Each room needs an id of its own.</p>}
    </div>
  );
}

/** The flow as boxes and lines, with the fields of the one that is selected. */
export function FlowEditor({ studio, lit }: { studio: Studio; lit: Signal<string | undefined> }) {
  const draft = studio.draft.value;
  const flow = graph.flowOf(layoutOf(draft.recipe));
  const spots = graph.spotsOf(flow, draft.spots);
  const [wanted, select] = useState<graph.Part>();
  const selected = wanted && wanted.index < flow[wanted.list].length ? wanted : undefined;
  const room = selected?.list === "rooms" ? flow.rooms[selected.index] : undefined;
  const link = selected?.list === "links" ? flow.links[selected.index] : undefined;

  // Every spot is written down, so that no room jumps when the links change.
  const change = (next: graph.Flow, moved: graph.Spots = {}) =>
    studio.edit(
      { recipe: withValue(draft.recipe, ["layout"], next), spots: { ...spots, ...moved } },
      "layout",
    );
  const addRoom = (from: string | undefined, spot: Point) => {
    const id = graph.unusedId(flow);
    const links = from === undefined ? flow.links : [...flow.links, { from, to: id }];
    change({ ...flow, rooms: [...flow.rooms, { id }], links }, { [id]: spot });
    select({ list: "rooms", index: flow.rooms.length });
  };
  const addLink = (from: string, to: string | Point) => {
    if (typeof to !== "string") return addRoom(from, to);
    change({ ...flow, links: [...flow.links, { from, to }] });
    select({ list: "links", index: flow.links.length });
  };
  const addBeside = () => {
    const from = (room ?? flow.rooms.at(-1))?.id;
    const [x, y] = spots[from ?? ""] ?? [0, 0];
    addRoom(from, graph.freeSpot(spots, [x + graph.columnGap, y]));
  };
  const remove = () => {
    change(graph.without(flow, selected!));
    select(undefined);
  };
  const reverse = () =>
    change({
      ...flow,
      links: flow.links.with(selected!.index, { ...link, from: link!.to, to: link!.from }),
    });

  const layoutSchema = kindOf(studio.catalogue.recipeSchema.properties!.layout!, flow);
  const schema = selected && layoutSchema.properties![selected.list]!.items!;
  return (
    <section class="flow" aria-label="Flow">
      <Sketch
        {...{ flow, spots, selected, lit }}
        problem={studio.problem.value}
        onSelect={select}
        onMove={(id, to) => studio.edit({ spots: { ...spots, [id]: to } })}
        onLink={addLink}
      />
      <div class="inspector">
        <div class="offers">
          <button class="offer" onClick={addBeside}>
            <Plus size={14} /> Add a room
          </button>
          {link && !link.lock && (
            <button class="offer" onClick={() => change(graph.locked(flow, selected!.index))}>
              <Lock size={14} /> Lock it
            </button>
          )}
          {link && (
            <button class="offer" onClick={reverse}>
              <ArrowLeftRight size={14} /> Reverse
            </button>
          )}
          {selected && (
            <button class="offer" onClick={remove}>
              <Trash2 size={14} /> Remove
            </button>
          )}
        </div>
        {room && (
          <NameInput
            key={room.id}
            id={room.id ?? ""}
            taken={Object.keys(spots)}
            rename={(id) =>
              change(graph.renamed(flow, room.id, id), { [id]: spots[room.id ?? ""]! })
            }
          />
        )}
        {link && (
          <h3>
            From {link.from} to {link.to}
          </h3>
        )}
        {schema ? (
          <Fields
            key={JSON.stringify(selected)}
            form={formOf(studio)}
            path={["layout", selected.list, String(selected.index)]}
            schema={schema}
            value={room ?? link}
            only={Object.keys(schema.properties!).filter(
              (key) => !["id", "from", "to"].includes(key),
            )}
          />
        ) : (
          <p class="help">
            Drag a room&apos;s dot to another room to link them, or to an empty place for a new
            room. Pick a room or a link for its keys, locks and secrets.
          </p>
        )}
      </div>
    </section>
  );
}
