import { computed, effect, signal, untracked } from "@preact/signals";
import { load } from "undercroft";
import { problemOf, type Level } from "../engine/level";
import { startsFromMap } from "../recipe/layouts";
import type { Studio } from "../studio";
import { Game } from "./game";

/** A walk down a stack of floors, each of which stays as the player left it. It changes no draft. */
export class Expedition {
  /** It is replaced after every move, as the game inside changes in place. */
  readonly current = signal<{ game: Game } | undefined>(undefined);

  readonly #studio: Studio;
  /** A step is answered within its frame, so the page has an instance besides the worker's. */
  readonly #library = load();
  /** From the level on show downwards. They outlast a stop, so the walk can go on. */
  #floors: Game[] = [];
  #at = 0;
  #onStairs = false;

  constructor(studio: Studio) {
    this.#studio = studio;
    const shown = computed(() => studio.level.value?.id);
    effect(() => {
      if (shown.value) untracked(() => void this.restart());
    });
  }

  async start(): Promise<void> {
    const uc = await this.#library;
    const level = this.#studio.level.peek();
    if (!level?.entrance) return this.stop();
    this.#floors[0] ??= new Game(uc, level, level.entrance, level.brought);
    this.current.value = { game: this.#floors[this.#at]! };
  }

  async restart(): Promise<void> {
    this.#floors = [];
    this.#at = 0;
    if (this.current.value) await this.start();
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
    if (game?.isAt(game.level.exit) && hasFloorBelow(game.level)) return "down";
    return this.#at > 0 && game?.isAt(game.level.entrance) ? "up" : undefined;
  }

  async takeStairs(): Promise<void> {
    const [{ stairs }, floors] = [this, this.#floors];
    const left = this.current.value?.game;
    if (!stairs || !left || this.#onStairs) return;
    const to = this.#at + (stairs === "down" ? 1 : -1);
    this.#onStairs = true;
    try {
      if (floors[to]) floors[to].message = "You have been on this floor before.";
      const game = (floors[to] ??= await this.#gameBelow(left.level));
      if (floors !== this.#floors || !this.current.value) return;
      game.bring(floors.flatMap(({ keys }) => keys).filter((tag) => isCarried(tag, game.level)));
      this.#at = to;
      this.current.value = { game };
    } catch (error) {
      this.#studio.tell(`The floor below cannot be made: ${problemOf(error).message}`);
    } finally {
      this.#onStairs = false;
    }
  }

  async #gameBelow({ order }: Level): Promise<Game> {
    const recipe = { ...order!.recipe, depth: Number(order!.recipe.depth ?? 0) + 1 };
    const level = await this.#studio.engine.makeAside("stairs", { ...order!, recipe });
    return new Game(await this.#library, level, level.entrance!);
  }
}

/** Only a floor of a stack has its stairs above the next one's. */
function hasFloorBelow({ order, isLastFloor }: Level): boolean {
  const recipe = order?.recipe;
  if (!recipe || isLastFloor || startsFromMap(recipe)) return false;
  return "depth" in recipe || "floors" in recipe;
}

/** In an adventure a key goes along, except to a floor that has its own of that tag. */
function isCarried(tag: string, { order, markers }: Level): boolean {
  const isOwn = markers.some((marker) => marker.kind === "key" && marker.tag === tag);
  return "floors" in order!.recipe && tag !== "small" && !isOwn;
}
