// A flow's rooms and links, and the edits that its sketch makes.

import type { Point } from "undercroft";
import type { Problem } from "../engine/level";
import { keyTags } from "../map/palette";
import type { JsonObject } from "../recipe/json";

export type FlowRoom = JsonObject & { id?: string; role?: string; keys?: string[] };
export type FlowLink = JsonObject & { from?: string; to?: string; lock?: string };
export type Flow = JsonObject & { rooms: FlowRoom[]; links: FlowLink[] };
export type Spots = Record<string, Point>;

/** A room or a link, by its list and its place there. */
export interface Part {
  list: "rooms" | "links";
  index: number;
}

export const columnGap = 130;
const rowGap = 62;

export function flowOf(layout: JsonObject): Flow {
  return { rooms: [], links: [], ...layout };
}

/** The first spot at or below this one that no room is near. */
export function freeSpot(spots: Spots, [x, y]: Point): Point {
  const isNear = (spot: Point) =>
    Math.abs(spot[0] - x) < columnGap * 0.8 && Math.abs(spot[1] - y) < rowGap * 0.8;
  return Object.values(spots).some(isNear) ? freeSpot(spots, [x, y + rowGap]) : [x, y];
}

/** Rooms that the user has not placed go to the right of the room that leads to them. */
export function spotsOf({ rooms, links }: Flow, placed: Spots = {}): Spots {
  const ids = new Set(rooms.map(({ id = "" }) => id));
  const spots: Spots = Object.fromEntries(Object.entries(placed).filter(([id]) => ids.has(id)));
  const place = (id: string, near: Point) => {
    if (!Object.hasOwn(spots, id)) spots[id] = freeSpot(spots, near);
  };
  const reached = new Set<string>();
  const start = rooms.find(({ role }) => role === "start")?.id;
  for (const root of start === undefined ? ids : [start, ...ids]) {
    if (reached.has(root)) continue;
    place(root, [0, 0]);
    const queue = [root];
    reached.add(root);
    for (const id of queue) {
      for (const { from, to } of links) {
        const next = from === id ? to : to === id ? from : undefined;
        if (next === undefined || !ids.has(next) || reached.has(next)) continue;
        place(next, [spots[id]![0] + columnGap, spots[id]![1]]);
        reached.add(next);
        queue.push(next);
      }
    }
  }
  return spots;
}

export function unusedId({ rooms }: Flow): string {
  let number = rooms.length + 1;
  while (rooms.some(({ id }) => id === `room ${number}`)) number++;
  return `room ${number}`;
}

export function renamed(flow: Flow, old: string | undefined, id: string): Flow {
  const name = (each?: string) => (each === old ? id : each);
  return {
    ...flow,
    rooms: flow.rooms.map((room) => ({ ...room, id: name(room.id) })),
    links: flow.links.map((link) => ({ ...link, from: name(link.from), to: name(link.to) })),
  };
}

/** A room takes its links along. */
export function without(flow: Flow, { list, index }: Part): Flow {
  if (list === "links") return { ...flow, links: flow.links.toSpliced(index, 1) };
  const { id } = flow.rooms[index]!;
  const links = flow.links.filter(({ from, to }) => from !== id && to !== id);
  return { ...flow, rooms: flow.rooms.toSpliced(index, 1), links };
}

/** The key lies in the room that the link leaves, until it is moved. */
export function locked(flow: Flow, index: number): Flow {
  const link = flow.links[index]!;
  const lock = keyTags.find((tag) => flow.links.every((other) => other.lock !== tag)) ?? "small";
  const withKey = (room: FlowRoom) =>
    room.id === link.from ? { ...room, keys: [...(room.keys ?? []), lock] } : room;
  return {
    ...flow,
    rooms: flow.rooms.map(withKey),
    links: flow.links.with(index, { ...link, lock }),
  };
}

/** Whether a refusal is about this room or link, by its path or by quoting the room's id. */
export function isBlamed(flow: Flow, { list, index }: Part, problem?: Problem): boolean {
  if (!problem) return false;
  if (`${problem.path}.`.startsWith(`layout.${list}.${index}.`)) return true;
  return list === "rooms" && problem.message.includes(`"${flow.rooms[index]!.id}"`);
}
