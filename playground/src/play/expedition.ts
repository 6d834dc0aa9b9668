import { effect, signal } from "@preact/signals";
import { load } from "undercroft";
import { isLastFloor, type Level } from "../engine/level";
import type { Studio } from "../studio";
import { Game } from "./game";

/** A walk down a stack of floors, each of which stays as the player left it. */
export class Expedition {
  /** It is replaced after every move, as the game inside changes in place. */
  readonly current = signal<{ game: Game } | undefined>(undefined);

  readonly #studio: Studio;
  /** A step is answered within its frame, so the page has an instance besides the worker's. */
  readonly #library = load();
  #above: Game[] = [];
  #below: Game[] = [];
  #onStairs = false;

  constructor(studio: Studio) {
    this.#studio = studio;
    // A map from the controls starts the walk anew.
    effect(() => {
      const level = studio.level.value;
      const game = this.current.peek()?.game;
      if (game && level?.checksum !== game.level.checksum && !this.#onStairs) {
        this.start();
      }
    });
  }

  start(): void {
    this.#above = [];
    this.#below = [];
    void this.#enter(this.#studio.level.peek());
  }

  stop(): void {
    this.current.value = undefined;
  }

  move(dx: number, dy: number): void {
    const game = this.current.value?.game;
    if (!game || this.#onStairs) return;
    game.move(dx, dy);
    this.current.value = { game };
  }

  /** Which way the stairs underfoot lead, if there is a floor there. */
  get stairs(): "up" | "down" | undefined {
    const game = this.current.value?.game;
    if (game?.level.order && game.isAt(game.level.exit) && !isLastFloor(game.level)) return "down";
    return this.#above.length > 0 && game?.isAt(game.level.entrance) ? "up" : undefined;
  }

  async takeStairs(): Promise<void> {
    const { stairs } = this;
    const game = this.current.value?.game;
    if (!stairs || !game?.level.order || this.#onStairs) return;
    const [ahead, behind] =
      stairs === "down" ? [this.#below, this.#above] : [this.#above, this.#below];
    const { recipe, seed } = game.level.order;
    const deeper = { recipe: { ...recipe, depth: Number(recipe.depth ?? 0) + 1 }, seed };

    this.#onStairs = true;
    const level = await this.#studio.make(ahead.at(-1)?.level.order ?? deeper, "depth");
    this.#onStairs = false;
    if (!level || !this.current.value) return;
    behind.push(game);
    const known = ahead.pop();
    if (known) known.message = "You have been on this floor before.";
    await this.#enter(level, known);
  }

  async #enter(level: Level | undefined, known?: Game): Promise<void> {
    const uc = await this.#library;
    this.current.value = level?.entrance
      ? { game: known ?? new Game(uc, level, level.entrance) }
      : undefined;
  }
}
