// Bundles of the package with its WebAssembly inside, for where no second file can be fetched.
import { join, resolve } from "node:path";
import { build } from "esbuild";

const entry = (script, wasm) => ({
  resolveDir: join(import.meta.dirname, "../src"),
  contents: `
import { load as loadFrom } from "./${script}.js";
import wasm from "./${wasm}.wasm";
export * from "./${script}.js";
export const load = (options = {}) => loadFrom({ wasm: options.wasm ?? wasm });
`,
});

/** Writes the modules and a classic script into the folder that has Emscripten's output. */
export async function writeStandalone(folder) {
  const findOutput = (bundler) =>
    bundler.onResolve({ filter: /^\.\/undercroft(-lite)?\.(js|wasm)$/ }, ({ path }) => ({
      path: resolve(folder, path),
    }));
  const shared = {
    stdin: entry("index", "undercroft"),
    plugins: [{ name: "emscripten", setup: findOutput }],
    loader: { ".wasm": "binary" },
    // Emscripten's glue works out the module's address even when it is given the module.
    define: { "import.meta.url": '"file:///"' },
    bundle: true,
    target: "es2022",
    logLevel: "warning",
  };
  await build({ ...shared, format: "esm", outfile: join(folder, "standalone.js") });
  await build({
    ...shared,
    stdin: entry("lite", "undercroft-lite"),
    format: "esm",
    outfile: join(folder, "lite-standalone.js"),
  });
  await build({
    ...shared,
    format: "iife",
    globalName: "undercroft",
    outfile: join(folder, "global.js"),
  });
}
