import type { Abi, default as Glue } from "./undercroft.js";

export interface LoadOptions {
  /** The address, path, bytes or compiled module of the `.wasm` file, if it has been moved. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
}

// Node's `fetch` reads no files. Reaching `fs` this way leaves bundlers no import to resolve.
interface NodeProcess {
  getBuiltinModule?(name: "fs/promises"): { readFile(file: string | URL): Promise<BufferSource> };
}

async function read(address: string | URL): Promise<BufferSource> {
  const fs = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("fs/promises");
  const isUrl = /^[a-z][a-z\d+.-]+:/i.test(String(address));
  if (fs && (isUrl ? String(address).startsWith("file:") : typeof location === "undefined")) {
    return fs.readFile(isUrl ? new URL(address) : address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${String(address)}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

async function compile(wasm: NonNullable<LoadOptions["wasm"]>): Promise<WebAssembly.Module> {
  if (typeof wasm === "string" || wasm instanceof URL) return WebAssembly.compile(await read(wasm));
  return wasm instanceof WebAssembly.Module ? wasm : WebAssembly.compile(wasm);
}

/** @internal `glue` is the script that Emscripten wrote for that module. */
export async function instanceOf(
  glue: typeof Glue,
  wasm: NonNullable<LoadOptions["wasm"]>,
): Promise<Abi> {
  const module = await compile(wasm);
  return new Promise<Abi>((resolve, reject) => {
    glue({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
