import { execFileSync } from "node:child_process";
import { join } from "node:path";

export * from "../../../build/js/package/index.js";

export const root = join(import.meta.dirname, "../../..");

/** What the native program prints, as bytes. */
export function cli(words, input) {
  return execFileSync(join(root, "build/undercroft"), words, {
    input,
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}
