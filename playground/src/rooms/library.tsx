// Drawn rooms that the browser keeps, for any recipe.

import { signal } from "@preact/signals";
import { BookPlus, Download, Plus, X } from "lucide-preact";
import type { Slot } from "../controls/form";
import { IconButton } from "../controls/icon-button";
import { saveFile } from "../dialogs/save";
import type { JsonObject } from "../recipe/json";

type Room = JsonObject & { name: string };

const storageKey = "undercroft.rooms";
const rooms = signal<Room[]>([]);
const trouble = signal<string | undefined>(undefined);

/** Reads the library, since another tab may have added to it, and then makes any change. */
function update(change?: (kept: Room[]) => Room[]): void {
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey) ?? "[]") as Room[];
    if (change) localStorage.setItem(storageKey, JSON.stringify(change(kept)));
    rooms.value = change?.(kept) ?? kept;
  } catch {
    if (change) trouble.value = "This browser keeps nothing more for the page. Save the recipe.";
  }
}

update();
addEventListener("storage", () => update());

/** A kept room is never overwritten: another of its name gets a number. */
export function KeepButton({ form, value }: Slot) {
  const room = value as Room & { rows?: string[]; legend?: JsonObject };
  const isUsed = ([symbol]: [string, unknown]) => room.rows?.some((row) => row.includes(symbol));
  const legend = Object.entries({ ...form.sharedLegend, ...room.legend }).filter(isUsed);
  const whole = { ...room, legend: Object.fromEntries(legend) };
  const drawn = ({ rows, legend }: JsonObject) => JSON.stringify([rows, legend]);
  const isKept = rooms.value.some((other) => drawn(other) === drawn(whole));
  const keep = () => update((kept) => [...kept, { ...whole, name: unusedName(room.name, kept) }]);
  return (
    <div class="offers">
      <button class="offer" disabled={isKept} onClick={keep}>
        <BookPlus size={14} /> {isKept ? "In your library" : "Keep in your library"}
      </button>
      {trouble.value && <p class="problem">{trouble.value}</p>}
    </div>
  );
}

function unusedName(wanted: string, others: JsonObject[]): string {
  let name = wanted || "room";
  for (let number = 2; others.some((other) => other.name === name); number++)
    name = `${wanted} ${number}`;
  return name;
}

export function Library({ used, add }: { used: JsonObject[]; add: (room: JsonObject) => void }) {
  if (rooms.value.length === 0) return null;
  const forget = ({ name }: Room) => {
    if (confirm(`Remove "${name}" from your library for good?`))
      update((kept) => kept.filter((room) => room.name !== name));
  };
  const save = () => {
    const prefabs = rooms.value.map((room) => ({ ...room, count: 0 }));
    const recipe = { layout: { kind: "halls", drawn_share: 0.5, prefabs } };
    saveFile("rooms.json", `${JSON.stringify(recipe, null, 2)}\n`);
  };
  return (
    <div class="offers" role="group" aria-label="Your library">
      {rooms.value.map((room) => (
        <span class="kept">
          <button
            class="offer"
            aria-label={`Add ${room.name} from your library`}
            onClick={() => add({ ...room, name: unusedName(room.name, used) })}
          >
            <Plus size={14} /> {room.name}
          </button>
          <IconButton icon={X} label={`Forget ${room.name}`} onClick={() => forget(room)} />
        </span>
      ))}
      <IconButton icon={Download} label="Save your library as a recipe" onClick={save} />
    </div>
  );
}
