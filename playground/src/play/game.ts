import type { Door, Marker, Point } from "undercroft";
import { terrainAt, type Level } from "../engine/level";
import { Shade } from "../map/palette";
import { look } from "./sight";

export const sightRadius = 9;

const steps = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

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

  /** By tile: the doors still shut, and the markers still lying there. */
  readonly #doors = new Map<number, Door>();
  readonly #markers = new Map<number, Marker[]>();
  readonly #foundSecrets = new Set<Door>();
  /** By tile: the doors that still lead only one way. */
  readonly #oneWay = new Map<number, Door>();

  constructor(
    readonly level: Level,
    start: Point,
  ) {
    this.position = start;
    this.seen = new Uint8Array(level.shades.length);
    for (const door of level.doors) this.#doors.set(this.#index(door.x, door.y), door);
    for (const [tile, door] of this.#doors) if (door.one_way) this.#oneWay.set(tile, door);
    for (const marker of level.markers) {
      const tile = this.#index(marker.x, marker.y);
      this.#markers.set(tile, [...(this.#markers.get(tile) ?? []), marker]);
    }
    this.#pickUp();
    this.#look();
  }

  isAt(point: Point | null): boolean {
    return point?.[0] === this.position[0] && point[1] === this.position[1];
  }

  /** A secret door passes for rock until it is found. */
  looksLikeRock(x: number, y: number): boolean {
    const tile = this.#index(x, y);
    if ((this.level.shades[tile] ?? Shade.rock) === Shade.rock) return true;
    const door = this.#doors.get(tile);
    return door?.secret === true && !this.#foundSecrets.has(door);
  }

  /** The doors that the player has seen, and that are still shut. */
  get doors(): Door[] {
    return [...this.#doors].filter(([tile]) => this.seen[tile]).map(([, door]) => door);
  }

  get markers(): Marker[] {
    return [...this.#markers].filter(([tile]) => this.seen[tile]).flatMap(([, here]) => here);
  }

  move(dx: number, dy: number): void {
    const [x, y] = [this.position[0] + dx, this.position[1] + dy];
    const door = this.#doors.get(this.#index(x, y));
    if (this.looksLikeRock(x, y)) {
      this.message = door ? "You find a secret door!" : "A wall is in the way.";
      if (door) for (const part of this.#whole(door)) this.#foundSecrets.add(part);
    } else {
      this.message = this.#hindrance([x, y], dx, dy) ?? "";
      if (this.message || (door && !this.#open(door))) return;
      const passed = this.#oneWay.get(this.#index(...this.position));
      if (passed?.latch)
        for (const part of this.#whole(passed)) this.#oneWay.delete(this.#index(part.x, part.y));
      this.position = [x, y];
      this.steps++;
      this.#pickUp();
      if (this.isAt(this.level.exit)) this.message = `You reached the exit in ${this.steps} steps.`;
    }
    this.#look();
  }

  /** What forbids a step to ground that is in plain sight, other than a lock. */
  #hindrance(to: Point, dx: number, dy: number): string | undefined {
    for (const point of [this.position, to]) {
      const way = this.#oneWay.get(this.#index(...point))?.one_way;
      if (way && (steps[way][0] !== dx || steps[way][1] !== dy))
        return `The door leads only ${way}.`;
    }
    if (this.level.shades[this.#index(...to)] !== Shade.obstacle) return undefined;
    const terrain = terrainAt(this.level, to);
    if (!terrain?.needs) return `${terrain ? `The ${terrain.name}` : "Something"} is in the way.`;
    return this.keys.includes(terrain.needs)
      ? undefined
      : `The ${terrain.name} needs ${keyName(terrain.needs)}.`;
  }

  /** Every tile of the door. */
  #whole(door: Door): Door[] {
    return door.group === undefined
      ? [door]
      : this.level.doors.filter(({ group }) => group === door.group);
  }

  #open(door: Door): boolean {
    if (door.key !== null) {
      const held = this.keys.indexOf(door.key);
      if (held < 0) {
        this.message = `The door is locked. It needs ${keyName(door.key)}.`;
        return false;
      }
      if (door.key === "small") this.keys.splice(held, 1);
      this.message = `You unlock the door with ${keyName(door.key)}.`;
    }
    for (const { x, y } of this.#whole(door)) this.#doors.delete(this.#index(x, y));
    return true;
  }

  #pickUp(): void {
    const tile = this.#index(...this.position);
    const here = this.#markers.get(tile) ?? [];
    for (const { kind, tag } of here) {
      if (kind === "key") this.keys.push(tag);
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
    const opaque = (x: number, y: number) =>
      this.looksLikeRock(x, y) || this.#doors.has(this.#index(x, y));
    look(this.position, sightRadius, opaque, (x, y) => {
      const tile = this.#index(x, y);
      if (!this.looksLikeRock(x, y)) this.seen[tile] = this.level.shades[tile]!;
    });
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
