import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

// A page on disk may load no other file, and start only a classic worker.
const oneFile = {
  build: { outDir: "../build/playground-file", emptyOutDir: true },
  plugins: [viteSingleFile()],
  resolve: {
    alias: [
      { find: /\?worker$/, replacement: "?worker&inline" },
      { find: /^undercroft$/, replacement: "undercroft/standalone" },
    ],
  },
};

const site = {
  // Relative addresses let the site be served from any folder.
  base: "./",
  build: { outDir: "../build/playground", emptyOutDir: true },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../build/js/package"] } },
};

export default defineConfig(({ mode }) => (mode === "file" ? oneFile : site));
