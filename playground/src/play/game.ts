import {
  Tile,
  type Door,
  type Marker,
  type Navigator,
  type Point,
  type TileInfo,
  type Undercroft,
} from "undercroft";
import type { Level } from "../engine/level";
import { Shade } from "../map/palette";
import { counted } from "../recipe/wording";

export const sightRadius = 9;

/** One floor, as a player finds it. */
export class Game {
  position: Point;
  steps = 0;
  treasures = 0;
  /** The tags of the keys in hand. */
  readonly keys: string[] = [];
  message = "Find the stairs down.";
  /** The level's shades where the player has looked; rock elsewhere. */
  readonly seen: Uint8Array;

  readonly #play: Navigator;
  /** By tile: the markers still lying there. */
  readonly #markers = new Map<number, Marker[]>();

  constructor(
    uc: Undercroft,
    readonly level: Level,
    start: Point,
    brought: string[] = [],
  ) {
    const { width, height, tiles, terrainGrid } = level;
    const lists = {
      doors: [...level.doors],
      terrains: [...level.terrains],
      props: [...level.props],
    };
    const parts = { width, height, tiles, terrainGrid, entrance: start, ...lists };
    this.#play = uc.fromParts(parts).navigator();
    this.position = start;
    this.seen = new Uint8Array(level.shades.length);
    for (const marker of level.markers) {
      const tile = this.#index(marker.x, marker.y);
      this.#markers.set(tile, [...(this.#markers.get(tile) ?? []), marker]);
    }
    this.bring(brought);
    this.#pickUp();
    this.#look();
  }

  /** Keys from other floors. */
  bring(tags: string[]): void {
    for (const tag of tags) {
      if (this.keys.includes(tag)) continue;
      this.keys.push(tag);
      this.#play.addKey(tag);
    }
  }

  isAt(point: Point | null): boolean {
    return point?.[0] === this.position[0] && point[1] === this.position[1];
  }

  /** A secret door passes for rock until it is found. */
  looksLikeRock(x: number, y: number): boolean {
    const tile = this.#index(x, y);
    if ((this.level.shades[tile] ?? Shade.rock) === Shade.rock) return true;
    return this.level.tiles[tile] === Tile.door && this.#play.at([x, y]).doorState!.hidden;
  }

  /** The doors that the player has seen, and that are still shut. */
  get doors(): Door[] {
    return this.level.doors.filter(
      (door) => this.seen[this.#index(door.x, door.y)] && !this.#play.at(door).doorState!.open,
    );
  }

  get markers(): Marker[] {
    return [...this.#markers].filter(([tile]) => this.seen[tile]).flatMap(([, here]) => here);
  }

  move(dx: number, dy: number): void {
    const to: Point = [this.position[0] + dx, this.position[1] + dy];
    const there = this.#index(...to) >= 0 ? this.#play.at(to) : undefined;
    if (there?.doorState?.hidden) {
      this.#play.setDoor(to, { ...there.doorState, hidden: false });
      this.message = "You find a secret door!";
    } else if (!there || there.tile === Tile.wall) {
      this.message = "A wall is in the way.";
    } else if (this.#play.step(this.position, to)) {
      this.#arrive(to, there.doorState?.locked ? there.door!.key : null);
    } else {
      this.message = this.#hindrance(there);
    }
    this.#look();
  }

  #arrive(to: Point, usedKey: string | null): void {
    this.message = usedKey ? `You unlock the door with ${keyName(usedKey)}.` : "";
    if (usedKey === "small") this.keys.splice(this.keys.indexOf(usedKey), 1);
    this.position = to;
    this.steps++;
    this.#pickUp();
    const end = this.level.isLastFloor ? "goal" : "exit";
    if (this.isAt(this.level.exit))
      this.message = `You reached the ${end} in ${counted(this.steps, "step")}.`;
  }

  /** Why a step to ground that is in plain sight was refused. */
  #hindrance({ tile, door, doorState, terrain, prop }: TileInfo): string {
    const lacks = (tag: string | null | undefined): tag is string =>
      Boolean(tag) && !this.keys.includes(tag!);
    if (doorState?.locked && lacks(door?.key))
      return `The door is locked. It needs ${keyName(door.key)}.`;
    if (tile === Tile.obstacle && (prop?.blocks || !terrain)) return "Something is in the way.";
    if (terrain?.blocks && !terrain.needs) return `The ${terrain.name} is in the way.`;
    if (lacks(terrain?.needs)) return `The ${terrain.name} needs ${keyName(terrain.needs)}.`;
    return `The door leads only ${door?.one_way ?? this.#play.at(this.position).door?.one_way}.`;
  }

  #pickUp(): void {
    const tile = this.#index(...this.position);
    const here = this.#markers.get(tile) ?? [];
    for (const { kind, tag } of here) {
      if (kind === "key") this.keys.push(tag);
      if (kind === "key" && tag) this.#play.addKey(tag);
      if (kind === "treasure") this.treasures++;
      this.message =
        kind === "key"
          ? `You take ${keyName(tag)}.`
          : `You find: ${tag ? `${tag} (${kind})` : kind}.`;
    }
    this.#markers.set(
      tile,
      here.filter(({ kind }) => kind !== "key" && kind !== "treasure"),
    );
  }

  #look(): void {
    for (const [x, y] of this.#play.fieldOfView(this.position, sightRadius)) {
      const tile = this.#index(x, y);
      if (!this.looksLikeRock(x, y)) this.seen[tile] = this.level.shades[tile]!;
    }
  }

  /** -1 off the map. */
  #index(x: number, y: number): number {
    const { width, height } = this.level;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  }
}

export function keyName(tag: string): string {
  return tag === "small" ? "a small key" : `the ${tag} key`;
}
