// Controls for any value, from its schema alone.

import { ArrowUp, Plus, Trash2 } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { isObject, withValue, type Json, type JsonObject } from "../recipe/json";
import { hasHint, kindOf, labelOf, tableEntry, type Schema } from "../recipe/schema";
import { freeSymbol } from "../rooms/drawing";
import { KeepButton, Library } from "../rooms/library";
import { RoomPainter } from "../rooms/painter";
import { entryDetail, entryTitle, mannerOf } from "./entries";
import { Fold, ProblemNote, problemWithin, type Form, type Slot } from "./form";
import { IconButton } from "./icon-button";
import { inputFor } from "./inputs";

const entriesAtOnce = 40;

export function partOf(whole: Slot, key: string, schema: Schema, value: Json | undefined): Slot {
  return { form: whole.form, path: [...whole.path, key], schema, value };
}

/** A form in which a change to a part sets the whole, which so far may be only a default. */
function wholeForm({ form, path, value }: Slot): Form {
  const set: Form["set"] = (part, next, changed = part) =>
    form.set(path, withValue(value ?? [], part.slice(path.length), next), changed);
  return { ...form, set };
}

/** The button that removes an entry goes with it, so the focus moves to the one that adds. */
function useRemoval(remove: (index: number) => void) {
  const offered = useRef<HTMLDivElement>(null);
  const removeAndFocus = (index: number) => {
    remove(index);
    offered.current!.querySelector("button")!.focus({ preventScroll: true });
  };
  return [offered, removeAndFocus] as const;
}

export function Field(slot: Slot) {
  const { form, path, schema } = slot;
  const id = useId();
  const value = slot.value ?? schema.default;
  const label = labelOf(path.at(-1)!);
  const Input = inputFor(schema);

  if (Input) {
    const aria = { id, "aria-describedby": `${id}-help`, "aria-invalid": problemWithin(slot) };
    return (
      <div class="field">
        <label for={id}>{label}</label>
        <Input {...{ schema, value, label, aria }} onChange={(next) => form.set(path, next)} />
        <div id={`${id}-help`} class="wide">
          <ProblemNote slot={slot} parts />
          <p class="help">{schema.description}</p>
        </div>
      </div>
    );
  }
  if (schema.items || tableEntry(schema)) {
    const Entries = schema.items ? List : Table;
    return (
      <div class="collection">
        <h3>{mannerOf(path.at(-1)!, schema.items ?? tableEntry(schema)!).title}</h3>
        <p class="help">{schema.description}</p>
        <Entries {...slot} value={value} />
      </div>
    );
  }
  return (
    <Fold slot={slot} title={label}>
      <p class="help">{schema.description}</p>
      <Fields {...slot} />
    </Fold>
  );
}

/** An object's fields: those named in `only`, or all that offer a choice. */
export function Fields({ only, ...slot }: Slot & { only?: string[] }) {
  const { properties = {}, title } = kindOf(slot.schema, slot.value);
  const values = isObject(slot.value) ? slot.value : {};
  const offered = ([name, field]: [string, Schema]) => {
    if (only) return only.includes(name);
    // The one version and "latest" are the same thing.
    if (name === "version") return field.enum!.length > 2;
    return !(name === "kind" && slot.schema.oneOf) && !hasHint(field, "x-drawing-file");
  };
  return (
    <>
      {slot.path.length > 0 && <ProblemNote slot={slot} />}
      {Object.entries(properties)
        .filter(offered)
        .map(([name, field]) => (
          <Field key={`${title}.${name}`} {...partOf(slot, name, field, values[name])} />
        ))}
    </>
  );
}

export function List(slot: Slot) {
  const { path, schema } = slot;
  const entries = (slot.value ?? []) as Json[];
  const items = schema.items!;
  const [added, setAdded] = useState<Json>();
  const [listed, setListed] = useState(entriesAtOnce);
  const replace = (next: Json[]) => slot.form.set(path, next);
  const swap = (a: number, b: number) => replace(entries.with(a, entries[b]!).with(b, entries[a]!));
  const full = entries.length >= (schema.maxItems ?? Infinity);

  const add = (entry: JsonObject) => {
    // Kinds are listed in the order that they work best in.
    const rank = (of: Json) => items.oneOf?.indexOf(kindOf(items, of)) ?? 0;
    const later = entries.findIndex((other) => rank(other) > rank(entry));
    setAdded(entry);
    setListed(Math.max(listed, entries.length + 1));
    replace(entries.toSpliced(later < 0 ? entries.length : later, 0, entry));
  };

  const manner = mannerOf(path.at(-1)!, items);
  const holdsRooms = Object.values(items.properties ?? {}).some((field) =>
    hasHint(field, "x-drawing"),
  );
  const offers = items.oneOf?.map(({ title, description }) => ({
    text: labelOf(title!),
    label: `Add ${title}`,
    help: description,
    entry: { kind: title },
  })) ?? [
    {
      text: manner.add,
      label: manner.add,
      help: undefined,
      entry: manner.fresh(entries.length + 1),
    },
  ];

  const form = wholeForm(slot);
  const [offered, remove] = useRemoval((index) => replace(entries.toSpliced(index, 1)));
  const kindAt = (index: number) => kindOf(items, entries[index]);
  /** A pass keeps its fold as others come and go. */
  const keyAt = (index: number) =>
    `${kindAt(index).title} ${entries.slice(0, index).filter((_, i) => kindAt(i) === kindAt(index)).length}`;

  return (
    <>
      {entries.slice(0, listed).map((entry, index) => {
        const part = partOf({ ...slot, form }, String(index), items, entry);
        const title = entryTitle(entry, index);
        const actions = (
          <>
            {/* Passes of different kinds have one order that works. */}
            {items.oneOf && index > 0 && kindAt(index - 1) === kindAt(index) && (
              <IconButton
                icon={ArrowUp}
                label={`Move ${title} up`}
                onClick={() => swap(index, index - 1)}
              />
            )}
            <IconButton icon={Trash2} label={`Remove ${title}`} onClick={() => remove(index)} />
          </>
        );
        return (
          <Fold
            key={keyAt(index)}
            slot={part}
            title={title}
            detail={entryDetail(entry)}
            startsOpen={entry === added}
            actions={actions}
          >
            {items.oneOf && <p class="help">{kindAt(index).description}</p>}
            {holdsRooms && <RoomPainter {...part} />}
            {holdsRooms && <KeepButton {...part} />}
            <Fields {...part} />
          </Fold>
        );
      })}
      {entries.length > listed && (
        <button class="offer" onClick={() => setListed(2 * listed)}>
          Show more of the {entries.length}
        </button>
      )}
      <ProblemNote slot={slot} />
      <div class="offers" ref={offered}>
        {offers.map(({ text, label, help, entry }) => (
          <button
            class="offer"
            aria-label={label}
            title={help}
            disabled={full}
            onClick={() => add(entry)}
          >
            <Plus size={14} /> {text}
          </button>
        ))}
      </div>
      {holdsRooms && <Library used={entries as JsonObject[]} add={add} />}
    </>
  );
}

/** Entries under keys of one character, as a drawing's legend has them. */
function Table(slot: Slot) {
  const table = slot.value as JsonObject;
  // An object lists its digits first, which would move an entry while it is being edited.
  const order = useRef<string[]>([]);
  const keys = new Set([...order.current.filter((key) => key in table), ...Object.keys(table)]);
  const entries = [...keys].map((key) => [key, table[key]] as const);
  const replace = (next: typeof entries) => {
    order.current = next.map(([key]) => key);
    slot.form.set(slot.path, Object.fromEntries(next));
  };
  const isFree = (symbol: string) => !(symbol in table);
  const unused = freeSymbol(table);
  const manner = mannerOf(slot.path.at(-1)!, tableEntry(slot.schema)!);
  const form = wholeForm(slot);
  const [offered, remove] = useRemoval((index) => replace(entries.toSpliced(index, 1)));

  return (
    <>
      {entries.map(([key, entry], index) => {
        const part = partOf({ ...slot, form }, key, tableEntry(slot.schema)!, entry);
        const rename = (input: HTMLInputElement) => {
          const [symbol] = input.value.replace(key, "");
          if (symbol && isFree(symbol)) replace(entries.with(index, [symbol, entry]));
          else input.value = key;
        };
        const title = entryTitle(entry, index);
        const actions = (
          <>
            <input
              type="text"
              class="symbol"
              aria-label={`Character of ${title}`}
              value={key}
              onInput={(event) => rename(event.currentTarget)}
            />
            <IconButton icon={Trash2} label={`Remove ${title}`} onClick={() => remove(index)} />
          </>
        );
        return (
          <Fold key={index} slot={part} title={title} actions={actions}>
            <Fields {...part} />
          </Fold>
        );
      })}
      <div class="offers" ref={offered}>
        <button
          class="offer"
          disabled={!unused}
          onClick={() => replace([...entries, [unused!, manner.fresh(entries.length)]])}
        >
          <Plus size={14} /> {manner.add}
        </button>
      </div>
    </>
  );
}
