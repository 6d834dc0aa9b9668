// Works out what the page shows of a dungeon.

import type { Dungeon } from "undercroft";
import { distanceShades, keyTags, Shade, terrainShade } from "../map/palette";
import type { Layer, Level, Order, Overlay, Picture } from "./level";

function roleShade(role: string): number {
  if (role === "normal") return Shade.room;
  if (role === "start") return Shade.start;
  return role === "exit" || role === "boss" ? Shade.goal : Shade.special;
}

export function pictureOf(map: Dungeon): Picture {
  const { width, height, tiles, roomGrid } = map;
  const roomShades = map.rooms.map(({ role }) => roleShade(role));
  const outside = roomShades.length > 0 ? Shade.corridor : Shade.room;
  const terrainShades = map.terrains.map(terrainShade);
  const terrainGrid = terrainShades.length > 0 ? map.terrainGrid : undefined;
  // By kind of tile; null for those that are walked on, whose shade is their room's.
  const ownShades: (number | null)[] = [];
  const ownShade = (x: number, y: number) =>
    map.isWalkable(x, y) ? null : map.isSolid(x, y) ? Shade.rock : Shade.obstacle;
  const shades = tiles.map((tile, i) => {
    if (ownShades[tile] === undefined) ownShades[tile] = ownShade(i % width, Math.floor(i / width));
    const terrain = terrainShades[terrainGrid?.[i] ?? -1];
    if (terrain !== undefined) return terrain;
    if (ownShades[tile] !== null) return ownShades[tile];
    const room = roomGrid[i] ?? -1;
    return room < 0 ? outside : roomShades[room]!;
  });
  return { width, height, shades };
}

/** Each zone takes the colour of the key that leads into it, if that has one. */
function zoneShades(map: Dungeon, zones: Int32Array): (zone: number) => number {
  const keyOfZone = new Map<number, number>();
  for (const { x, y, key } of map.doors) {
    if (key === null || !keyTags.includes(key)) continue;
    const i = y * map.width + x;
    const beyond = Math.max(
      ...[i - 1, i + 1, i - map.width, i + map.width].map((n) => zones[n] ?? -1),
    );
    keyOfZone.set(beyond, keyTags.indexOf(key));
  }
  return (zone) =>
    zone === 0 ? Shade.room : Shade.zone + (keyOfZone.get(zone) ?? (zone - 1) % keyTags.length);
}

function broughtKeys(map: Dungeon): string[] {
  const here = new Set(map.markers.map(({ kind, tag }) => kind === "key" && tag));
  const needed = [...map.doors.map(({ key }) => key), ...map.terrains.map(({ needs }) => needs)];
  const missing = [...new Set(needed)].filter((tag): tag is string => !!tag && !here.has(tag));
  const recipe = missing.length > 0 ? map.recipe : null;
  return recipe?.floors?.length && recipe.depth ? missing : [];
}

export function layerOf(map: Dungeon, overlay: Overlay): Layer {
  if (overlay === "none" || !map.entrance) return { overlay };
  if (overlay === "walkthrough") {
    const route = map.check({ keys: broughtKeys(map) }).walkthrough?.route ?? [];
    return { overlay, route: Int32Array.from(route, ([x, y]) => y * map.width + x) };
  }
  const values = overlay === "distance" ? map.distances() : map.lockZones();
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const shadeOf =
    overlay === "zones"
      ? zoneShades(map, values)
      : (steps: number) => Shade.distance + Math.floor((steps * distanceShades) / (most + 1));
  const shades = pictureOf(map).shades.map((plain, i) =>
    values[i]! >= 0 ? shadeOf(values[i]!) : plain,
  );
  const zoneShadesInOrder = Array.from({ length: overlay === "zones" ? most + 1 : 0 }, (_, zone) =>
    shadeOf(zone),
  );
  return { overlay, values, most, shades, zoneShades: zoneShadesInOrder };
}

export function levelOf(map: Dungeon, id: number, order: Order, overlay: Overlay): Level {
  const { checksum, title, chunk, isLastFloor, entrance, exit, tiles, warnings } = map;
  const { rooms, roomGrid, doors, markers, terrains, props } = map;
  const brought = broughtKeys(map);
  const { stats, passed, verdict, reason, walkthrough } = map.check({ keys: brought });
  return {
    ...pictureOf(map),
    ...{ id, checksum, title, chunk, isLastFloor, entrance, exit, tiles, warnings },
    ...{ rooms, roomGrid, doors, markers, terrains, props },
    ...{ brought, stats, passed, verdict, reason },
    order: order.map ? undefined : order,
    terrainGrid: terrains.length > 0 ? map.terrainGrid : undefined,
    steps: walkthrough?.steps ?? [],
    layer: layerOf(map, overlay),
  };
}
