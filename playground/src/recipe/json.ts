export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** Keys and list positions from the top of a recipe. Joined by dots, it is an error's path. */
export type Path = readonly string[];

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A copy with the value at `path` replaced. Undefined removes it. */
export function withValue<T extends Json>(root: T, path: Path, value: Json | undefined): T {
  return replaced(root, path, value) as T;
}

function replaced(node: Json | undefined, path: Path, value: Json | undefined): Json | undefined {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  if (Array.isArray(node)) {
    const index = Number(key);
    if (!/^\d+$/.test(key) || index >= node.length) throw new Error(`the list has no entry ${key}`);
    const entry = replaced(node[index], rest, value);
    return entry === undefined ? node.toSpliced(index, 1) : node.with(index, entry);
  }
  const object = isObject(node) ? node : {};
  const old = Object.hasOwn(object, key) ? object[key] : undefined;
  const copy = { ...object, [key]: replaced(old, rest, value) };
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  const step = (node: Json | undefined, key: string) =>
    Array.isArray(node) ? node[Number(key)] : isObject(node) ? node[key] : undefined;
  return path.reduce(step, root);
}
