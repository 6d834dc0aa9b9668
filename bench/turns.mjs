// node turns.mjs SIDE QUERY WIDTH HEIGHT SECONDS: prints microseconds a query, as in turns.cpp.
// SIDE is `ours` or `rot`.
import { argv, stdout } from "node:process";
import * as ROT from "rot-js";
import { load } from "../build/js/package/index.js";

const [side, query, ...numbers] = argv.slice(2);
const [width, height, seconds] = numbers.map(Number);

const uc = await load();
const map = uc.generate({ ...uc.completeRecipe("crypt"), width, height }, 1);
const play = map.navigator();
for (const door of map.doors) play.setDoor(door, { open: true });
const way = play.findPath(map.entrance, map.exit).tiles;

const { tiles } = map;
/** @type {(x: number, y: number) => boolean} */
const isOpen = (x, y) => x >= 0 && x < width && y >= 0 && y < height && tiles[y * width + x] !== 1;
const shadowcasting = new ROT.FOV.PreciseShadowcasting(isOpen);
const ignore = () => {};

/** @typedef {(from: readonly number[], to: readonly number[]) => unknown} Ask */
/** @type {Record<string, Record<string, Ask>>} */
const sides = {
  ours: {
    path: (from, to) => play.findPath(from, to),
    field: (from) => play.distanceField([from]),
    view: (from) => play.fieldOfView(from, 10),
  },
  rot: {
    path: (from, to) => new ROT.Path.AStar(...to, isOpen, { topology: 4 }).compute(...from, ignore),
    // It spreads until it finds the start, and the corner is rock.
    field: (from) => new ROT.Path.Dijkstra(...from, isOpen, { topology: 4 }).compute(0, 0, ignore),
    view: (from) => shadowcasting.compute(...from, 10, ignore),
  },
};
const ask = sides[side][query.replace(/.*-/, "")];
const steps = ["long-path", "field"].includes(query) ? way.length - 1 : 3;

function microsecondsPerQuery() {
  const start = performance.now();
  let queries = 0;
  do {
    for (let at = 0; at + steps < way.length; at++, queries++) ask(way[at], way[at + steps]);
  } while (performance.now() - start < seconds * 1000);
  return ((performance.now() - start) * 1000) / queries;
}

// The engine optimises a function only after it has run for a while.
microsecondsPerQuery();
stdout.write(`${microsecondsPerQuery()}\n`);
