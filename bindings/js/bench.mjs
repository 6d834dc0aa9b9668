// Reads lines of {"recipe": ..., "seconds": ...} and prints microseconds a map for each.
// It times the package that `bindings/js/build` made.
import { createInterface } from "node:readline";
import { load } from "../../build/js/package/index.js";

const uc = await load();

function microsecondsPerMap(recipe, seconds) {
  const start = performance.now();
  let maps = 0;
  let elapsed;
  do {
    uc.generate(recipe, maps++);
    elapsed = performance.now() - start;
  } while (elapsed < seconds * 1000);
  return (elapsed * 1000) / maps;
}

for await (const line of createInterface({ input: process.stdin })) {
  if (!line.trim()) continue;
  const { recipe, seconds } = JSON.parse(line);
  // The engine optimises a function only after it has run for a while.
  microsecondsPerMap(recipe, 1);
  console.log(microsecondsPerMap(recipe, seconds).toFixed(2));
}
