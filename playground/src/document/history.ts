import { signal } from "@preact/signals";
import type { Point } from "undercroft";
import type { Order } from "../engine/level";
import type { Json, JsonObject } from "../recipe/json";

/** All of the user's work, valid or not. It is never changed, only replaced. */
export interface Draft extends Order {
  /** By kind: the layouts that were set aside for another. */
  shelf?: Record<string, JsonObject>;
  /** The floors' patches, those beyond the recipe's last included. */
  spareFloors?: Json[];
  /** By id: where the flow's rooms are in its sketch. */
  spots?: Record<string, Point>;
}

export interface Step {
  id: number;
  draft: Draft;
}

/** Its id is random, since the browser's history holds steps from before a reload. */
export function newStep(draft: Draft): Step {
  return { id: Math.random(), draft };
}

/** The drafts so far, and which of them is the present one. */
export class History {
  readonly #line = signal<{ steps: Step[]; at: number }>({ steps: [], at: -1 });
  /** The drafts that gave a map. */
  readonly #good = new WeakSet<Draft>();
  #lastGood?: Step;
  #gesture?: object;

  /** Undefined until the first `goTo`. */
  get present(): Step | undefined {
    return this.#beside(0);
  }

  get canUndo(): boolean {
    return this.#beside(-1) !== undefined;
  }

  get canRedo(): boolean {
    return this.#beside(1) !== undefined;
  }

  get canRevert(): boolean {
    return this.present?.id !== this.#lastGood?.id && this.#lastGood !== undefined;
  }

  /** Drafts in a row with the same `gesture`, such as the typing of one value, are one step. */
  record(draft: Draft, gesture?: object): void {
    const { steps, at } = this.#line.peek();
    if (gesture && gesture === this.#gesture) {
      this.#line.value = { steps: steps.with(at, { ...steps[at]!, draft }), at };
    } else {
      this.goTo(newStep(draft));
      this.#gesture = gesture;
    }
  }

  /** A step that is not in the line takes the place of all that could be redone. */
  goTo(step: Step | undefined): void {
    if (!step) return;
    const { steps, at } = this.#line.peek();
    const left = steps[at];
    if (left && left.id !== step.id && this.#good.has(left.draft)) this.#lastGood = left;
    this.#gesture = undefined;
    const known = steps.findIndex(({ id }) => id === step.id);
    this.#line.value =
      known >= 0 ? { steps, at: known } : { steps: [...steps.slice(0, at + 1), step], at: at + 1 };
  }

  undo(): void {
    this.goTo(this.#beside(-1));
  }

  redo(): void {
    this.goTo(this.#beside(1));
  }

  /** Goes back to the last step that ended with a map. The one that it leaves can be redone. */
  revert(): void {
    this.goTo(this.#lastGood);
  }

  approve(draft: Draft): void {
    this.#good.add(draft);
  }

  #beside(offset: number): Step | undefined {
    const { steps, at } = this.#line.value;
    return steps[at + offset];
  }
}
