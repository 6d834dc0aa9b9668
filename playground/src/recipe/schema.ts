import { isObject, type Json, type JsonObject } from "./json";

/** The part of JSON Schema that the library writes. */
export interface Schema {
  title?: string;
  description?: string;
  type?: string | string[];
  default?: Json;
  enum?: Json[];
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  maxItems?: number;
  /** The kinds of a layout or a pass, each titled with its name. */
  oneOf?: Schema[];
  /** Hints for controls, as a JSON object. */
  $comment?: string;
}

export function hasHint(
  { $comment = "{}" }: Schema,
  hint: "x-drawing" | "x-drawing-file" | "x-map",
): boolean {
  return hint in (JSON.parse($comment) as object);
}

/** Whether it starts from a whole map, which no control can give. */
export function holdsMap({ properties = {} }: Schema): boolean {
  return Object.values(properties).some((field) => hasHint(field, "x-map"));
}

export function hasType(schema: Schema, type: string): boolean {
  return [schema.type].flat().includes(type);
}

/** The schema of the value's kind, if there are kinds; otherwise the schema itself. */
export function kindOf(schema: Schema, value: Json | undefined): Schema {
  const kind = isObject(value) ? value.kind : undefined;
  return schema.oneOf?.find(({ title }) => title === kind) ?? schema.oneOf?.[0] ?? schema;
}

/** The schema of each entry, if the object is a table with keys of the user's choosing. */
export function tableEntry(schema: Schema): Schema | undefined {
  return typeof schema.additionalProperties === "object" ? schema.additionalProperties : undefined;
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The shortest spelling of a value, with its keys in the schema's order. */
export function withoutDefaults<T extends Json>(schema: Schema, value: T): T {
  const { items } = schema;
  if (Array.isArray(value))
    return (items ? value.map((v) => withoutDefaults(items, v)) : value) as T;
  if (!isObject(value)) return value;

  const entry = tableEntry(schema);
  const { properties, title } = kindOf(schema, value);
  if (!properties && !entry) return value;
  const fields = entry
    ? Object.keys(value).map((key) => [key, entry] as const)
    : Object.entries(properties!);
  const short: JsonObject = schema.oneOf ? { kind: title } : {};
  for (const [key, field] of fields) {
    if (value[key] == null) continue;
    const kept = withoutDefaults(field, value[key]);
    const usual = field.default ?? (field.properties && !entry ? {} : undefined);
    if (usual === undefined || !sameJson(kept, withoutDefaults(field, usual))) short[key] = kept;
  }
  return short as T;
}

/** `min_room_size` as `Min room size`. */
export function labelOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[_-]/g, " ");
}
