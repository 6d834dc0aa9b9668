import type { Door, Marker, Point } from "undercroft";
import type { Level } from "../engine/level";
import { Shade } from "../map/palette";
import { look } from "./sight";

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

  /** By tile: the doors still shut, and the markers still lying there. */
  readonly #doors = new Map<number, Door>();
  readonly #markers = new Map<number, Marker[]>();
  readonly #foundSecrets = new Set<Door>();

  constructor(
    readonly level: Level,
    start: Point,
  ) {
    this.position = start;
    this.seen = new Uint8Array(level.shades.length);
    for (const door of level.doors) this.#doors.set(this.#index(door.x, door.y), door);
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
      if (door) this.#foundSecrets.add(door);
    } else {
      this.message = "";
      if (door && !this.#open(door)) return;
      this.position = [x, y];
      this.steps++;
      this.#pickUp();
      if (this.isAt(this.level.exit)) this.message = `You reached the exit in ${this.steps} steps.`;
    }
    this.#look();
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
    this.#doors.delete(this.#index(door.x, door.y));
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
