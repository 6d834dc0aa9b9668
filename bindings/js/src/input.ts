// What callers pass, turned into what the library reads. Nothing is silently changed or dropped.

import { badInput } from "./error.js";
import type { Point, PointLike } from "./parts.js";
import { exactSeed, type Seed } from "./seed.js";

const kindsThatJsonKeeps = new Set(["Object", "Array", "Module", "Number", "String", "Boolean"]);

/** What it is, if JSON would drop its contents, as it does those of a Promise or a Map. */
function opaqueKind(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === Object.prototype || prototype === Array.prototype) return undefined;
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (!kindsThatJsonKeeps.has(kind)) return kind;
  // An instance of a class is as good as a plain object, unless its fields are all hidden.
  const isInstance = kind === "Object" && prototype && Object.getPrototypeOf(prototype) !== null;
  return isInstance && Object.keys(value).length === 0 ? value.constructor.name : undefined;
}

/** @internal `key` is where it was found, or empty. */
export function expectPlain(key: string, value: object): void {
  const kind = opaqueKind(value);
  if (kind === undefined) return;
  const advice = kind === "Promise" ? "await it first" : "give a plain object or an array";
  throw badInput(key, `an instance of ${kind} cannot be read; ${advice}`);
}

/** @internal JSON in which no value is silently changed: NaN would otherwise become null. */
export function strictJson(options: object): string {
  if (typeof options !== "object" || !options) {
    throw badInput("", `expected an object, not ${String(options)}`);
  }
  try {
    return JSON.stringify(options, function (this: unknown, key, value: unknown) {
      if (key === "seed" && this === options && value != null) {
        return String(exactSeed(value as Seed));
      }
      if (typeof value === "object" && value) expectPlain(key, value);
      if (typeof value === "bigint") return Number(value);
      return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
    });
  } catch (error) {
    // An object that contains itself.
    throw error instanceof TypeError ? badInput("", error.message) : error;
  }
}

/** @internal Its two values are not yet known to be integers. */
export function pointOf(given: PointLike): Point {
  if (typeof given === "object" && given) {
    if ("x" in given && "y" in given) return [given.x, given.y];
    if (Symbol.iterator in given) {
      const [x, y] = given;
      return [x, y];
    }
  }
  throw badInput("", "expected a point, as [x, y] or { x, y }");
}

/** @internal The bytes of a copy of a grid, in which every value must fit. */
export function gridBytes(
  path: string,
  values: ArrayLike<number> | undefined,
  size: number,
  Cells: Uint8ArrayConstructor | Int32ArrayConstructor,
): Uint8Array {
  if (values?.length !== size) {
    throw badInput(path, `expected width times height numbers, which is ${size}, row by row`);
  }
  const cells = new Cells(size);
  cells.set(values);
  const misfit = cells.findIndex((cell, index) => cell !== values[index]);
  if (misfit >= 0) throw badInput(`${path}.${misfit}`, `cannot be ${String(values[misfit])}`);
  return new Uint8Array(cells.buffer);
}
