import { useMemo, useState } from "preact/hooks";
import type { Json } from "../recipe/json";
import { hasHint, hasType, labelOf, type Schema } from "../recipe/schema";

export interface InputProps {
  schema: Schema;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
  label: string;
  /** What ties the input to its label, help and error. */
  aria: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

/** Keeps text as it was typed, such as `0.` or `a,`, for as long as it means `value`. */
function useText<T extends Json | undefined>(
  value: T,
  write: (value: T) => string,
  read: (text: string) => T,
) {
  const [typed, setTyped] = useState<string>();
  const text = typed !== undefined && write(read(typed)) === write(value) ? typed : write(value);
  const type = (next: string) => {
    setTyped(next);
    return read(next);
  };
  return [text, type] as const;
}

/** Every small integer, then 16 to each doubling, so one slider serves both 8 and 8192. */
function integerStops(min: number, max: number): number[] {
  const stops = [];
  for (let stop = min; stop < max; stop += 2 ** Math.max(Math.floor(Math.log2(stop / 16)), 0)) {
    stops.push(stop);
  }
  return [...stops, max];
}

/** Hundredths from 0 to 1, after thousandths if the usual share is tiny. */
function shareStops(usual: number): number[] {
  const thousandths = Array.from({ length: 1001 }, (_, i) => i);
  return thousandths.filter((i) => i % 10 === 0 || (usual < 0.05 && i < 50)).map((i) => i / 1000);
}

function Slider({ schema, value, onChange, label, aria }: InputProps) {
  const stops = useMemo(
    () =>
      hasType(schema, "integer")
        ? integerStops(schema.minimum!, schema.maximum!)
        : shareStops(Number(schema.default)),
    [schema],
  );
  const position = Math.max(
    stops.findLastIndex((stop) => stop <= Number(value)),
    0,
  );
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={JSON.stringify(value)}
      aria-describedby={aria["aria-describedby"]}
      max={stops.length - 1}
      value={position}
      style={{ "--filled": `${(position * 100) / (stops.length - 1)}%` }}
      onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber])}
    />
  );
}

/** Many keyboards have a comma for the decimal point. Before three digits it may mean thousands. */
function numberIn(typed: string): number | undefined {
  const text = typed.trim().replace(/^(0?),|,(?!\d{3}$)/, "$1.");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;
}

export function NumberInput(props: InputProps) {
  const { schema, value, onChange, aria } = props;
  const optional = hasType(schema, "null");
  const whole = hasType(schema, "integer");
  // What is no number goes to the library as text, so that it is the library that explains.
  const [text, type] = useText<Json | undefined>(
    value,
    (number) => (typeof number === "number" || typeof number === "string" ? String(number) : ""),
    (typed) => (optional && !typed.trim() ? undefined : (numberIn(typed) ?? typed)),
  );
  const nudge = (event: KeyboardEvent) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const { minimum = 0, maximum = Infinity } = schema;
    const next = (Number(value) || 0) + by * (whole ? 1 : 0.01);
    onChange(Math.min(Math.max(Number(next.toFixed(6)), minimum), maximum));
  };
  // An input of the type `number` would hide from us whatever it cannot read.
  return (
    <>
      <input
        {...aria}
        type="text"
        class="number"
        role="spinbutton"
        inputMode={whole ? "numeric" : "decimal"}
        autocomplete="off"
        aria-valuenow={typeof value === "number" ? value : undefined}
        placeholder={optional ? "unset" : ""}
        value={text}
        onInput={(event) => onChange(type(event.currentTarget.value))}
        onKeyDown={nudge}
      />
      {!optional && (whole || schema.maximum === 1) && <Slider {...props} />}
    </>
  );
}

export function FlagInput({ value, onChange, aria }: InputProps) {
  return (
    <input
      {...aria}
      type="checkbox"
      role="switch"
      checked={value === true}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

export function ChoiceInput({ schema, value, onChange, aria }: InputProps) {
  const choices = schema.enum ?? [];
  return (
    <select {...aria} onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}>
      {choices.map((choice) => (
        <option selected={choice === value}>
          {typeof choice === "string" ? labelOf(choice) : JSON.stringify(choice)}
        </option>
      ))}
    </select>
  );
}

export function TextInput({ value, onChange, aria }: InputProps) {
  return (
    <input
      {...aria}
      type="text"
      spellcheck={false}
      autocapitalize="off"
      value={value as string}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function TextsInput({ value, onChange, aria }: InputProps) {
  const [text, type] = useText(
    value as string[],
    (texts) => texts.join(", "),
    (typed) =>
      typed
        .split(",")
        .map((part) => part.trim())
        .filter(Boolean),
  );
  return (
    <input
      {...aria}
      type="text"
      class="wide"
      spellcheck={false}
      autocapitalize="off"
      placeholder="separated by commas"
      value={text}
      onInput={(event) => onChange(type(event.currentTarget.value))}
    />
  );
}

export function DrawingInput({ value, onChange, aria }: InputProps) {
  const rows = value as string[];
  return (
    <textarea
      {...aria}
      class="wide drawing"
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      rows={Math.min(Math.max(rows.length + 1, 6), 24)}
      value={rows.join("\n")}
      onInput={(event) => onChange(event.currentTarget.value.split("\n"))}
    />
  );
}

/** The input for a value that is edited whole; undefined for one with parts of its own. */
export function inputFor(schema: Schema) {
  if (schema.enum) return ChoiceInput;
  if (hasHint(schema, "x-drawing")) return DrawingInput;
  if (schema.items?.type === "string") return TextsInput;
  if (hasType(schema, "boolean")) return FlagInput;
  if (hasType(schema, "string")) return TextInput;
  return hasType(schema, "integer") || hasType(schema, "number") ? NumberInput : undefined;
}
