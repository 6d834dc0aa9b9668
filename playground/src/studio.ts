import { batch, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { Progress } from "undercroft";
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
import { orderOf } from "./recipe/link";

const maxFileBytes = 2 ** 30;
const firstFragment = "#preset=crypt&seed=7";

/** The page's state: what is asked for, and the last map that came of it. */
export class Studio {
  /** What the controls say, valid or not. */
  readonly order = signal<Order>({ recipe: {}, seed: "1" });
  readonly level = signal<Level | undefined>(undefined);
  readonly overlay = signal<Overlay>("none");
  /** Why `order` gives no map. */
  readonly problem = signal<Problem | undefined>(undefined);
  readonly busy = signal(false);
  /** Absent until a map has taken long enough to need it. */
  readonly progress = signal<Progress | undefined>(undefined);
  /** News of a file or a link. */
  readonly notice = signal<string | undefined>(undefined);

  /** Counts requests for a map, so that the answer to an old one is dropped. */
  #request = 0;

  private constructor(
    readonly engine: Remote<Engine>,
    readonly catalogue: Catalogue,
  ) {}

  static async start(): Promise<Studio> {
    const engine = await connect();
    const report = (progress: Progress) => {
      if (studio.busy.value) studio.progress.value = progress;
    };
    const studio = new Studio(engine, await engine.start(proxy(report)));
    return studio;
  }

  /** Changes one value of the recipe. Undefined puts its default back. */
  set(path: Path, value: Json | undefined, changed = path): void {
    const { recipe, seed } = this.order.value;
    void this.make({ recipe: withValue(recipe, path, value), seed }, changed.join("."));
  }

  setRecipe(recipe: JsonObject): void {
    void this.make({ ...this.order.value, recipe });
  }

  setSeed(seed: string): void {
    void this.make({ ...this.order.value, seed }, "seed");
  }

  /** An error that names no option is put beside the control at `changed`. */
  async make(order: Order, changed = ""): Promise<Level | undefined> {
    this.order.value = order;
    const made = this.engine.make(order, this.overlay.value, this.level.value?.id);
    const level = await this.#latest(made, ({ path, message }) => {
      this.problem.value = { path: path || changed, message };
    });
    if (level) this.#show(level);
    return level;
  }

  /** Stops making a map, and puts the controls back to the one on show. */
  revert(): void {
    this.#request++;
    void this.engine.cancel("level");
    batch(() => {
      this.order.value = this.level.value?.order ?? this.order.value;
      this.problem.value = this.progress.value = undefined;
      this.busy.value = false;
    });
  }

  setOverlay(overlay: Overlay): void {
    this.overlay.value = overlay;
    void this.#refreshLayer();
  }

  async openLink(fragment: string): Promise<void> {
    try {
      const { recipe, seed } = orderOf(
        this.catalogue,
        fragment.length > 1 ? fragment : firstFragment,
      );
      await this.make({ recipe: await this.engine.validate(recipe), seed });
    } catch (error) {
      if (!this.level.value) await this.make(orderOf(this.catalogue, firstFragment));
      this.notice.value = `The link cannot be used: ${problemOf(error).message}`;
    }
  }

  async openFile(file: File): Promise<void> {
    const refuse = ({ message }: Problem) => {
      this.notice.value = `${file.name} cannot be opened: ${message}`;
    };
    if (file.size > maxFileBytes) return refuse({ path: "", message: "a map is at most 1 GiB" });
    void this.engine.cancel("level");
    const opened = await this.#latest(this.engine.open(file, this.overlay.value), refuse);
    if (!opened) return;

    const { recipe = this.order.value.recipe, seed = this.order.value.seed, level } = opened;
    if (!level) return void (await this.make({ recipe, seed }));
    this.order.value = { recipe, seed };
    this.#show(level);
    if (!level.order) {
      this.notice.value = `${file.name} is shown as it was saved. No recipe makes it, so changing an option replaces it.`;
    }
  }

  /** The answer, unless it failed or a later request has replaced it. */
  async #latest<T>(answer: Promise<T>, fail: (problem: Problem) => void): Promise<T | undefined> {
    const request = ++this.#request;
    this.busy.value = true;
    const value = await answer.catch((error: unknown) => {
      if (request === this.#request) fail(problemOf(error));
      return undefined;
    });
    if (request !== this.#request) return undefined;
    this.busy.value = false;
    this.progress.value = undefined;
    return value;
  }

  #show(level: Level): void {
    batch(() => {
      this.level.value = level;
      this.problem.value = this.notice.value = undefined;
    });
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
      if (wanted()) this.notice.value = `The overlay cannot be shown: ${problemOf(error).message}`;
    }
  }
}
