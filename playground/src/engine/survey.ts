// Works out what the page shows of a dungeon.

import type { Dungeon } from "undercroft";
import { distanceShades, keyTags, Shade } from "../map/palette";
import type { Layer, Level, Overlay, Picture } from "./level";

function roleShade(role: string): number {
  if (role === "normal") return Shade.room;
  if (role === "start") return Shade.start;
  return role === "exit" || role === "boss" ? Shade.goal : Shade.special;
}

export function pictureOf(map: Dungeon): Picture {
  const { width, height, tiles, roomGrid } = map;
  const roomShades = map.rooms.map(({ role }) => roleShade(role));
  const outside = roomShades.length > 0 ? Shade.corridor : Shade.room;
  // By kind of tile; null for those that are walked on, whose shade is their room's.
  const ownShades: (number | null)[] = [];
  const ownShade = (x: number, y: number) =>
    map.isWalkable(x, y) ? null : map.isSolid(x, y) ? Shade.rock : Shade.obstacle;
  const shades = tiles.map((tile, i) => {
    if (ownShades[tile] === undefined) ownShades[tile] = ownShade(i % width, Math.floor(i / width));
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

export function layerOf(map: Dungeon, overlay: Overlay): Layer {
  if (overlay === "none" || !map.entrance) return { overlay };
  if (overlay === "walkthrough") {
    const route = map.check().walkthrough?.route ?? [];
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
  return { overlay, values, most, shades };
}

export function levelOf(map: Dungeon, id: number, overlay: Overlay): Level {
  const { checksum, entrance, exit, rooms, roomGrid, doors, markers } = map;
  const { stats, verdict, reason, walkthrough } = map.check();
  const { tiles, terrains, props, warnings } = map;
  return {
    ...pictureOf(map),
    ...{ id, checksum, entrance, exit, rooms, roomGrid, doors, markers, stats, verdict, reason },
    ...{
      tiles,
      terrains,
      terrainGrid: terrains.length > 0 ? map.terrainGrid : undefined,
      props,
      warnings,
    },
    steps: walkthrough?.steps ?? [],
    layer: layerOf(map, overlay),
  };
}
