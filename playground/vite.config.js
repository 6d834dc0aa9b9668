import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: "./",
  build: { outDir: "../build/playground", emptyOutDir: true },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../build/js/package"] } },
});
