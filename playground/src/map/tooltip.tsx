import { Tile, type Point } from "undercroft";
import { terrainAt, type Level } from "../engine/level";
import { keyName } from "../play/game";
import { labelOf } from "../recipe/schema";
import { counted } from "../recipe/wording";
import type { Size } from "./camera";

/** A heading, then a line for each thing on the tile. */
function describe(level: Level, [x, y]: Point): [string, ...string[]] {
  const tile = y * level.width + x;
  const here = (thing: { x: number; y: number }) => thing.x === x && thing.y === y;
  const index = level.roomGrid[tile] ?? -1;
  const room = level.rooms[index];
  const door = level.doors.find(here);
  const terrain = terrainAt(level, [x, y]);
  const props = level.props.filter(
    (prop) => x >= prop.x && x < prop.x + prop.w && y >= prop.y && y < prop.y + prop.h,
  );
  const value = level.layer.values?.[tile] ?? -1;

  let heading = level.rooms.length > 0 ? "Corridor" : "Floor";
  // Inked maps number their rooms from 1.
  if (room)
    heading = [`Room ${index + 1}`, room.node || room.name || room.purpose]
      .filter(Boolean)
      .join(": ");
  if (level.tiles[tile] === Tile.obstacle) heading = "Obstacle";
  if (level.tiles[tile] === Tile.wall) heading = "Rock";
  if (door) heading = door.secret ? "Secret door" : door.key === null ? "Door" : "Locked door";
  const lines = [
    room && `Role: ${room.role} · ${room.w} × ${room.h} tiles`,
    door?.key && `Opened by ${keyName(door.key)}`,
    door?.one_way && `One way, to the ${door.one_way}${door.latch ? ", until it is passed" : ""}`,
    terrain && labelOf(terrain.name),
    ...props.map(({ kind }) => labelOf(kind)),
    ...(["entrance", "exit"] as const).map(
      (end) => String(level[end]) === String([x, y]) && labelOf(end),
    ),
    ...level.markers.filter(here).map(({ kind, tag }) => labelOf(kind) + (tag && `: ${tag}`)),
    value >= 0 &&
      (level.layer.overlay === "zones"
        ? `Lock zone ${value}`
        : `${counted(value, "step")} from the entrance`),
    level.chunk && `Chunk ${level.chunk.position.join(", ")}`,
    `x ${x}, y ${y}`,
  ];
  return [heading, ...lines.filter((line) => typeof line === "string")];
}

/** It opens from `pixel` towards the middle of the view. */
export function Tooltip({
  level,
  tile,
  pixel,
  view,
}: {
  level: Level;
  tile: Point;
  pixel: Point;
  view: Size;
}) {
  const [heading, ...lines] = describe(level, tile);
  const [x, y] = pixel;
  const gap = 16;
  const style = {
    ...(x <= view.width / 2 ? { left: `${x + gap}px` } : { right: `${view.width - x + gap}px` }),
    ...(y <= view.height / 2 ? { top: `${y + gap}px` } : { bottom: `${view.height - y + gap}px` }),
  };
  return (
    <div class="float tooltip" role="tooltip" style={style}>
      <strong>{heading}</strong>
      {lines.map((line) => (
        <div>{line}</div>
      ))}
    </div>
  );
}
