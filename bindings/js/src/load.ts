import { instanceOf, type LoadOptions } from "./instance.js";
import { Undercroft } from "./library.js";
import { Runtime } from "./runtime.js";
import glue from "./undercroft.js";

/** Loads the library. Each call gives a separate instance, with its own memory. */
export async function load(options: LoadOptions = {}): Promise<Undercroft> {
  const wasm = options.wasm ?? new URL("undercroft.wasm", import.meta.url);
  return new Undercroft(new Runtime(await instanceOf(glue, wasm)));
}
