// A program written against release 1.0 of the npm package.

import { load, Tile, UndercroftError } from "undercroft";

const say = (...values) => console.log(values.map((value) => JSON.stringify(value)).join(" "));
const sum = (grid) => grid.reduce((total, value) => total + value, 0);

const uc = await load();
say("version", uc.version[0], uc.memoryBytes > 0, Tile.floor, Tile.wall, Tile.door);

const map = uc.generate("crypt", 7);
const count = (tile) => map.tiles.filter((each) => each === tile).length;
say("map", map.checksum, map.width, map.height, map.seed, map.recipe.layout.kind);
say("tiles", map.tiles instanceof Uint8Array, ...[Tile.floor, Tile.wall, Tile.door].map(count));
say("ends", map.entrance, map.exit, map.tileAt(0, 0), map.isWalkable(...map.exit));
say("counts", map.rooms.length, map.doors.length, map.markers.length, map.roomAt(...map.exit).role);
for (const { x, y, w, h, center, role, name } of map.rooms) {
  if (role !== "normal") say("room", x, y, w, h, center, role, name);
}
for (const { x, y, secret, key } of map.doors) {
  if (secret || key) say("door", x, y, secret, key);
}
for (const { x, y, kind, tag } of map.markers.slice(0, 6)) say("marker", x, y, kind, tag);
say("grids", [map.roomGrid, map.distances(), map.distances(map.exit), map.lockZones()].map(sum));
say("stats", map.stats.rooms, map.stats.path_length, map.stats.floor_share, map.stats.locks);

const report = map.check();
say("check", report.passed, report.playable, report.verdict, report.reason, report.components);
for (const { action, x, y, key, distance } of report.walkthrough.steps) {
  say("step", action, x, y, key, distance);
}

const [tiled] = map.export("tmj", { name: "level", tile_size: 8 });
say("export", tiled.name, JSON.parse(new TextDecoder().decode(tiled.bytes)).tilewidth);
say("json", map.toJSON().format_version, uc.readMap(JSON.stringify(map)).checksum);
say("text", uc.readMap(String(map)).exit, uc.readMap(String(map)).seed);
say("again", uc.generate(uc.readRecipe(map.export("json")[0].bytes)).checksum);

const caves = { width: 60, height: 40, layout: { kind: "caves", density: 0.55 } };
for (const seed of [7, "7", "dragon", -(2n ** 63n)]) say("seed", uc.generate(caves, seed).checksum);
say("complete", uc.completeRecipe(caves).layout.smoothing, "passes" in uc.schema().properties);
say("schemas", "grid" in uc.schema("map").properties, "style" in uc.schema("export").properties);
const mine = uc.presets().find(({ name }) => name === "mine");
say("preset", uc.generate(mine.recipe, 7).checksum);
const png = uc.formats().find(({ name }) => name === "png");
say("format", png.extensions[0], png.media_type, png.binary);

const job = uc.begin("crypt", 7);
while (job.step(500) === "pending");
say("job", job.status, job.stage, job.attempt, job.workDone > 0, job.take().checksum);
const dropped = uc.begin("crypt", 7);
dropped.cancel();
say("cancelled", dropped.status);
const options = { signal: new AbortController().signal, onProgress() {}, sliceMs: 1 };
say("async", (await uc.generateAsync("crypt", "dragon", options)).checksum);

const crowded = { width: 20, height: 20, require: ["rooms>=90"] };
for (const recipe of [{ layout: { kind: "caves", density: 1.5 } }, crowded]) {
  try {
    uc.generate(recipe, 1);
  } catch (error) {
    const path = error.code === "bad_input" ? error.path : "";
    say("error", error instanceof UndercroftError, error.code, path);
  }
}
