import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { ReadOptions, Progress } from "undercroft";
import { currentGesture } from "./document/gesture";
import { History, type Draft } from "./document/history";
import { connect } from "./engine/connect";
import type { Engine } from "./engine/engine";
import {
  problemOf,
  type Catalogue,
  type Level,
  type Order,
  type Overlay,
  type Problem,
} from "./engine/level";
import { withValue, type Json, type JsonObject, type Path } from "./recipe/json";

const maxFileBytes = 2 ** 30;

export interface Notice {
  text: string;
  /** A file that needs one more answer to be read. */
  question?: { option: string; answer: (value: string) => void };
}

function isSameOrder(a: Order, b: Order | undefined): boolean {
  return a.recipe === b?.recipe && a.seed === b.seed && a.map === b.map;
}

/** The user's draft, and the last map that came of one. The map follows the history. */
export class Studio {
  readonly history = new History();
  readonly draft = computed((): Draft => this.history.present?.draft ?? { recipe: {}, seed: "1" });
  readonly level = signal<Level | undefined>(undefined);
  readonly overlay = signal<Overlay>("none");
  /** Why the draft gives no map. */
  readonly problem = signal<Problem | undefined>(undefined);
  readonly busy = signal(false);
  /** Absent until a map has taken long enough to need it. */
  readonly progress = signal<Progress | undefined>(undefined);
  /** News of a file or a link. It lasts until the draft changes. */
  readonly notice = signal<Notice | undefined>(undefined);
  /** The path of the value that was last changed; empty after any other kind of step. */
  changed = "";

  /** What `level` was made from. */
  #shown?: Order;
  /** The answer to any earlier one is dropped. */
  #making: Promise<void> = Promise.resolve();
  #changes: Promise<void> = Promise.resolve();

  private constructor(
    readonly engine: Remote<Engine>,
    readonly catalogue: Catalogue,
  ) {
    effect(() => {
      const draft = this.history.present?.draft;
      if (draft) untracked(() => this.#make(draft));
    });
  }

  static async start(): Promise<Studio> {
    const engine = await connect();
    const report = (progress: Progress) => {
      if (!studio.busy.value) return;
      studio.progress.value = progress;
      // A job has begun, so the recipe is valid.
      studio.problem.value = undefined;
    };
    const studio = new Studio(engine, await engine.start(proxy(report)));
    return studio;
  }

  /** An error that names no option is put beside the control at `changed`. */
  edit(change: Partial<Draft>, changed = ""): void {
    // A new recipe or seed takes the place of a map of the user's own.
    const replaces = "recipe" in change || "seed" in change;
    const draft = { ...this.draft.value, ...(replaces && { map: undefined }), ...change };
    this.history.record(draft, currentGesture());
    this.changed = changed;
  }

  /** Changes one value of the recipe. Undefined puts its default back. */
  set(path: Path, value: Json | undefined, changed = path): void {
    this.edit({ recipe: withValue(this.draft.value.recipe, path, value) }, changed.join("."));
  }

  setRecipe(recipe: JsonObject): void {
    this.edit({ recipe, spots: undefined, spareFloors: undefined });
  }

  setSeed(seed: string): void {
    this.edit({ seed }, "seed");
  }

  /** An edit that is worked out from the map on show, once all earlier ones have been shown. */
  editLevel(change: (level: Level) => Promise<Partial<Draft>>): Promise<void> {
    return (this.#changes = this.#changes
      .then(() => this.#making)
      .then(async () => this.edit(await change(this.level.value!)))
      .catch((error: unknown) => this.tell(problemOf(error).message)));
  }

  tell(text: string, question?: Notice["question"]): void {
    this.notice.value = { text, question };
  }

  setOverlay(overlay: Overlay): void {
    this.overlay.value = overlay;
    void this.#refreshLayer();
  }

  /** A recipe or a map with any files that it names, or a sheet of tables. */
  async openFiles(files: File[], options: ReadOptions = {}): Promise<void> {
    const names = files.map(({ name }) => name).join(", ");
    const about = (option: string) => ({
      option,
      answer: (value: string) => void this.openFiles(files, { ...options, [option]: value }),
    });
    try {
      if (files.some(({ size }) => size > maxFileBytes)) throw new Error("a map is at most 1 GiB");
      const { recipe, seed } = this.draft.value;
      const { news, choice, ...order } = await this.engine.open(files, { recipe, seed }, options);
      this.edit(order);
      if (news) this.tell(news, choice ? about(choice) : undefined);
    } catch (error) {
      const { path, message } = problemOf(error);
      const asks = path === "level" || path === "wall_layer";
      this.tell(`${names} cannot be opened: ${message}`, asks ? about(path) : undefined);
    }
  }

  #make(draft: Draft): void {
    this.changed = "";
    this.notice.value = undefined;
    const { recipe, seed, map } = draft;
    const level = this.level.value;
    const isShown = level && isSameOrder(draft, this.#shown);
    if (isShown) void this.engine.cancel("level");
    this.busy.value = !isShown;
    const made = isShown
      ? Promise.resolve(level)
      : this.engine.make({ recipe, seed, map }, this.overlay.value, level?.id);

    const settle = (outcome: () => void) => {
      if (this.#making !== making) return;
      batch(() => {
        this.busy.value = false;
        this.progress.value = this.problem.value = undefined;
        outcome();
      });
    };
    const making: Promise<void> = made.then(
      (next) => settle(() => this.#show(next, draft)),
      (error: unknown) => {
        const { path, message } = problemOf(error);
        settle(() => (this.problem.value = { path: path || this.changed, message }));
      },
    );
    this.#making = making;
  }

  #show(level: Level, draft: Draft): void {
    this.history.approve(draft);
    this.#shown = draft;
    this.level.value = level;
    void this.#refreshLayer();
  }

  async #refreshLayer(): Promise<void> {
    const [level, overlay] = [this.level.value, this.overlay.value];
    if (!level || level.layer.overlay === overlay) return;
    const wanted = () => this.level.value?.id === level.id && this.overlay.value === overlay;
    try {
      const layer = await this.engine.layer(level.id, overlay);
      if (wanted()) this.level.value = { ...level, layer };
    } catch (error) {
      if (wanted()) this.tell(`The overlay cannot be shown: ${problemOf(error).message}`);
    }
  }
}
