// The entry `undercroft/lite`, which generates and navigates, and has no file formats.

import { badInput } from "./error.js";
import { instanceOf, type LoadOptions } from "./instance.js";
import { Undercroft } from "./library.js";
import { Runtime } from "./runtime.js";
import glue from "./undercroft-lite.js";

export type * from "./index.js";
export { UndercroftError } from "./error.js";
export { Tile } from "./parts.js";

export type UndercroftLite = Pick<
  Undercroft,
  | "version"
  | "memoryBytes"
  | "presets"
  | "generate"
  | "generateFloors"
  | "generateAsync"
  | "begin"
  | "joinChunks"
  | "completeRecipe"
  | "readRecipe"
>;

function refuse(): never {
  throw badInput("", 'this is not in "undercroft/lite"; import "undercroft" for it');
}

/** Loads the library. Each call gives a separate instance, with its own memory. */
export async function load(options: LoadOptions = {}): Promise<UndercroftLite> {
  const wasm = options.wasm ?? new URL("undercroft-lite.wasm", import.meta.url);
  const abi = await instanceOf(glue, wasm);
  const get = (_: object, name: string | symbol) =>
    String(name).startsWith("_uc_") ? refuse : undefined;
  Object.setPrototypeOf(abi, new Proxy({}, { get }));
  return new Undercroft(new Runtime(abi));
}
