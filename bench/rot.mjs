// node rot.mjs GENERATOR WIDTH HEIGHT SECONDS: prints microseconds a map for a rot-js generator.
import { argv, stdout } from "node:process";
import * as ROT from "rot-js";

const [name, ...numbers] = argv.slice(2);
const [width, height, seconds] = numbers.map(Number);
const tiles = new Uint8Array(width * height);

/** @type {(x: number, y: number, value: number) => void} */
const store = (x, y, value) => {
  tiles[y * width + x] = value;
};

/** @type {Record<string, () => void>} */
const generators = {
  Cellular() {
    const map = new ROT.Map.Cellular(width, height);
    map.randomize(0.5);
    for (let round = 0; round < 4; round++) map.create();
    map.connect(store, 0);
  },
  EllerMaze() {
    new ROT.Map.EllerMaze(width, height).create(store);
  },
  Digger() {
    new ROT.Map.Digger(width, height, { timeLimit: Infinity }).create(store);
  },
};

function microsecondsPerMap() {
  const start = performance.now();
  let maps = 0;
  do {
    ROT.RNG.setSeed(++maps);
    generators[name]();
  } while (performance.now() - start < seconds * 1000);
  return ((performance.now() - start) * 1000) / maps;
}

// The engine optimises a function only after it has run for a while.
microsecondsPerMap();
stdout.write(`${microsecondsPerMap()}\n`);
