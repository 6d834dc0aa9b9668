import { Tile, type Dungeon, type DungeonParts, type Point, type Terrain } from "undercroft";

/** What a stroke leaves on each tile. All else that was there goes. */
export interface Paint {
  tile: keyof typeof Tile;
  terrain?: Terrain;
  door?: { secret?: boolean; key?: string };
  marker?: { kind: string; tag: string };
  stairs?: "entrance" | "exit";
}

type Parts = ReturnType<Dungeon["parts"]>;
type Box = { x: number; y: number; w: number; h: number };

function tilesIn({ x, y, w, h }: Box, width: number): number[] {
  return Array.from({ length: w * h }, (_, i) => (y + Math.floor(i / w)) * width + x + (i % w));
}

/** A prop or a wide door that the stroke touches goes whole. */
function clear(parts: Parts, stroke: Set<number>): void {
  const { width, tiles } = parts;
  const isHit = ({ x, y }: { x: number; y: number }) => stroke.has(y * width + x);
  parts.markers = parts.markers.filter((marker) => !isHit(marker));
  parts.props = parts.props.filter((prop) => {
    const under = tilesIn(prop as Box, width);
    if (!under.some((tile) => stroke.has(tile))) return true;
    if (prop.blocks) for (const tile of under) tiles[tile] = Tile.floor;
    return false;
  });
  const groups = new Set(parts.doors.filter(isHit).map(({ group }) => group ?? NaN));
  parts.doors = parts.doors.filter((door) => {
    if (!isHit(door) && !groups.has(door.group!)) return true;
    tiles[door.y * width + door.x] = Tile.floor;
    return false;
  });
}

/** Gives each room the bounds of what is left of it, and drops those with no floor. */
function refitRooms(parts: Parts): void {
  const { width, tiles, roomGrid } = parts;
  if (!roomGrid) return;
  let kept = 0;
  parts.rooms = parts.rooms.flatMap((room, index) => {
    const own = tilesIn(room, width).filter((tile) => roomGrid[tile] === index);
    const hasFloor = own.some((tile) => tiles[tile] === Tile.floor);
    for (const tile of own) roomGrid[tile] = hasFloor ? kept : -1;
    if (!hasFloor) return [];
    kept++;
    const columns = [...new Set(own.map((tile) => tile % width))];
    const [x, y] = [Math.min(...columns), Math.floor(own[0]! / width)];
    const [w, h] = [Math.max(...columns) - x + 1, Math.floor(own.at(-1)! / width) - y + 1];
    const [middleX, middleY] = room.center!;
    const center = tiles[middleY * width + middleX] === Tile.floor ? room.center : undefined;
    return [{ ...room, x, y, w, h, center }];
  });
}

/** The stairs stay where they are, unless the paint is stairs. */
export function painted(map: Dungeon, paint: Paint, points: Point[]): DungeonParts {
  const parts = map.parts();
  const { width, tiles, roomGrid, terrainGrid, terrains } = parts;
  const stairs = [map.entrance, map.exit].map(String);
  const free = points.filter((point) => !stairs.includes(String(point)));
  const stroke = paint.stairs ? free.slice(-1) : free;
  clear(parts, new Set(stroke.map(([x, y]) => y * width + x)));

  let terrain = map.terrains.findIndex(
    (old) => JSON.stringify(old) === JSON.stringify(paint.terrain),
  );
  if (paint.terrain && terrain < 0) terrain = terrains.push(paint.terrain) - 1;
  for (const [x, y] of stroke) {
    const index = y * width + x;
    tiles[index] = Tile[paint.tile];
    terrainGrid[index] = terrain;
    if (roomGrid && (paint.tile === "wall" || paint.tile === "door")) roomGrid[index] = -1;
    if (paint.door) parts.doors.push({ x, y, ...paint.door });
    if (paint.marker) parts.markers.push({ x, y, ...paint.marker });
    if (paint.stairs) parts[paint.stairs] = [x, y];
  }
  refitRooms(parts);
  return parts;
}
