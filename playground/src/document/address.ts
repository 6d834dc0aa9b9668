import { effect } from "@preact/signals";
import { problemOf } from "../engine/level";
import { fragmentOf, hasLink, orderOf } from "../recipe/link";
import type { Studio } from "../studio";
import { newStep, type Step } from "./history";

const firstFragment = "#preset=crypt&seed=7&depth=0";
const unlinkedFragment = "#your-own-map";
/** Browsers limit how often the address may change. */
const restMs = 150;

/**
 * Mirrors the present step in the browser's history. An entry holds the whole draft, so Back,
 * Forward and a reload keep even one that has no link or gives no map.
 */
export class Address {
  /** Called when Back, Forward or a new link is about to replace the present step. */
  onArrival?: () => void;

  /** The step that the browser's present entry stands for. */
  #held?: Step;
  /** What the next step does to that entry, where it is not up to the step's id. */
  #fate?: "keep" | "replace";
  #resting?: number;

  constructor(private readonly studio: Studio) {}

  /** Resolves once there is a first step. */
  async follow(): Promise<void> {
    addEventListener("popstate", () => void this.#arrive());
    addEventListener("beforeunload", () => this.#flush());
    await this.#arrive();
    effect(() => this.#mirror(this.studio.history.present!));
  }

  /** Adds an entry for the same step, so that Back has something to leave but the step itself. */
  addSpareEntry(): void {
    if (this.#fate === "replace") return;
    this.#flush();
    this.#write("pushState");
    this.#fate = "replace";
  }

  #mirror(step: Step): void {
    if (step === this.#held) return;
    const isSame = step.id === this.#held?.id && !this.#fate;
    if (!isSame) this.#flush();
    this.#held = step;
    if (isSame) this.#resting ??= setTimeout(() => this.#flush(), restMs);
    else this.#write(this.#fate === "replace" ? "replaceState" : "pushState");
  }

  #flush(): void {
    if (this.#resting !== undefined) this.#write("replaceState");
  }

  #stopResting(): void {
    clearTimeout(this.#resting);
    this.#resting = this.#fate = undefined;
  }

  #write(method: "pushState" | "replaceState"): void {
    this.#stopResting();
    const { draft } = this.#held!;
    const fragment = hasLink(draft) ? fragmentOf(this.studio.catalogue, draft) : unlinkedFragment;
    try {
      history[method](this.#held, "", fragment);
    } catch {
      this.studio.tell("The browser cannot keep this step, so download it before you reload.");
    }
  }

  async #arrive(): Promise<void> {
    this.#stopResting();
    this.onArrival?.();
    const { studio } = this;
    const saved = history.state as Step | null;
    if (saved?.draft) return this.#hold(saved);

    const { hash } = location;
    try {
      if (hash === unlinkedFragment) throw new Error("that map was in no link; open its file");
      const { recipe, seed } = orderOf(studio.catalogue, hash.length > 1 ? hash : firstFragment);
      const step = newStep({ recipe: await studio.engine.validate(recipe), seed });
      if (location.hash !== hash) return;
      this.#hold(step);
      this.#write("replaceState");
    } catch (error) {
      this.#hold(studio.history.present ?? newStep(orderOf(studio.catalogue, firstFragment)));
      // The link stays in the address, to be mended.
      this.#fate = "keep";
      studio.tell(`The link cannot be used: ${problemOf(error).message}`);
    }
  }

  #hold(step: Step): void {
    this.#held = step;
    this.studio.history.goTo(step);
  }
}
