// A map's lists, read from the C structs. As in its JSON, a key that is not used is left out.

import type {
  Chunk,
  Direction,
  Door,
  Marker,
  Note,
  Prop,
  Room,
  Terrain,
  Warning,
} from "./parts.js";
import type { Runtime } from "./runtime.js";
import type { FillAt } from "./undercroft.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** @internal */
export class ListReader {
  constructor(
    private readonly runtime: Runtime,
    private readonly handle: number,
  ) {}

  rooms(): Room[] {
    const { c, scratch } = this.runtime;
    const map = this.handle;
    return this.#all(c._uc_dungeon_room, (index) => {
      const room: Writable<Room> = {
        ...this.#bounds(),
        center: [this.#number(4), this.#number(5)],
        role: this.#text(6),
        name: this.#text(7),
      };
      const node = c.UTF8ToString(c._uc_dungeon_room_node(map, index));
      if (node) room.node = node;
      if (c._uc_dungeon_room_drawing(map, index, scratch)) {
        room.drawing = { ...this.#position(), turns: this.#number(2), mirrored: this.#flag(3) };
      }
      const purpose = c.UTF8ToString(c._uc_dungeon_room_purpose(map, index));
      if (purpose) room.purpose = purpose;
      const notes = this.#notes((_, note, out) => c._uc_dungeon_room_note(map, index, note, out));
      if (notes.length > 0) room.notes = notes;
      return room;
    });
  }

  doors(): Door[] {
    const { c, scratch } = this.runtime;
    const map = this.handle;
    return this.#all(c._uc_dungeon_door, (index) => {
      const door: Writable<Door> = {
        ...this.#position(),
        secret: this.#flag(2),
        key: this.#text(3) || null,
      };
      if (c._uc_dungeon_door_group(map, index, scratch)) door.group = this.#number(0);
      const oneWay = c.UTF8ToString(c._uc_dungeon_door_one_way(map, index));
      if (oneWay) door.one_way = oneWay as Direction;
      if (c._uc_dungeon_door_latch(map, index)) door.latch = true;
      return door;
    });
  }

  markers(): Marker[] {
    const { c, scratch } = this.runtime;
    return this.#all(c._uc_dungeon_marker, (index) => {
      const marker: Writable<Marker> = {
        ...this.#position(),
        kind: this.#text(2),
        tag: this.#text(3),
      };
      if (c._uc_dungeon_marker_group(this.handle, index, scratch)) marker.group = this.#number(0);
      return marker;
    });
  }

  terrains(): Terrain[] {
    return this.#all(this.runtime.c._uc_dungeon_terrain, () => ({
      name: this.#text(0),
      blocks: this.#flag(1),
      cost: this.#number(2),
      needs: this.#text(3) || null,
    }));
  }

  props(): Prop[] {
    const { c, scratch } = this.runtime;
    return this.#all(c._uc_dungeon_prop, (index) => {
      const prop: Writable<Prop> = {
        ...this.#bounds(),
        kind: this.#text(4),
        facing: this.#text(5) as Direction,
        blocks: this.#flag(6),
      };
      if (c._uc_dungeon_prop_light(this.handle, index, scratch)) {
        prop.light = { radius: this.#number(0), color: this.#text(1) };
      }
      return prop;
    });
  }

  chunk(): Chunk | null {
    const { c, scratch } = this.runtime;
    if (!c._uc_dungeon_chunk(this.handle, scratch)) return null;
    const position = [this.#number(0), this.#number(1)] as const;
    const long = (index: number) => Number(this.runtime.firstLong(scratch + 8 * index));
    const origin = [long(1), long(2)] as const;
    const rows = this.runtime.consumeGrid(c._uc_chunk_openings(this.handle));
    const openings = Array.from({ length: rows.length / 5 }, (_, row) => {
      const [x = 0, y = 0, w = 0, h = 0, side = 0] = rows.subarray(5 * row);
      return { x, y, w, h, side: (["north", "east", "south", "west"] as const)[side]! };
    });
    return { position, origin, openings };
  }

  notes(): Note[] {
    return this.#notes(this.runtime.c._uc_dungeon_note);
  }

  /** `of` is the kind of the handle. */
  warnings(of: "dungeon" | "recipe"): Warning[] {
    return this.#all(this.runtime.c[`_uc_${of}_warning`], () => ({
      path: this.#text(0),
      message: this.#text(1),
    }));
  }

  #notes(fill: FillAt): Note[] {
    return this.#all(fill, () => ({ kind: this.#text(0), text: this.#text(1) }));
  }

  /** `read` finds each entry's struct in the scratch space. */
  #all<T>(fill: FillAt, read: (index: number) => T): T[] {
    const items: T[] = [];
    while (fill(this.handle, items.length, this.runtime.scratch)) items.push(read(items.length));
    return items;
  }

  #position(): { x: number; y: number } {
    return { x: this.#number(0), y: this.#number(1) };
  }

  #bounds(): { x: number; y: number; w: number; h: number } {
    return { ...this.#position(), w: this.#number(2), h: this.#number(3) };
  }

  #number(field: number): number {
    return this.runtime.field(this.runtime.scratch, field);
  }

  #flag(field: number): boolean {
    return this.#number(field) !== 0;
  }

  #text(field: number): string {
    return this.runtime.textField(this.runtime.scratch, field);
  }
}
