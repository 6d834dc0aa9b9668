import type { Dungeon } from "./dungeon.js";
import { badInput } from "./error.js";
import { expectPlain } from "./input.js";
import type { Runtime } from "./runtime.js";

export type JobStatus = "pending" | "ready" | "failed" | "cancelled";

export interface Progress {
  /** What the job is doing, such as `smooth_caves`. */
  readonly stage: string;
  /** Its final value is the same for any budget, but may differ between releases. */
  readonly workDone: number;
  /** From 1. */
  readonly attempt: number;
}

const pending = 0;
const unlimited = 2n ** 63n - 1n;

/** Frees the jobs that were dropped unfinished. */
const abandoned = new FinalizationRegistry<{ runtime: Runtime; handle: number }>(
  ({ runtime, handle }) => runtime.c._uc_job_free(handle),
);

/** Makes one dungeon, a bounded amount of work at a time. Any division gives the same dungeon. */
export class Job implements Progress {
  readonly #runtime: Runtime;
  readonly #handle: number;
  readonly #adopt: (dungeon: number) => Dungeon;
  #status: JobStatus = "pending";
  #final?: Progress;
  #dungeon?: Dungeon;
  #error?: Error;

  /** @internal */
  constructor(runtime: Runtime, handle: number, adopt: (dungeon: number) => Dungeon) {
    this.#runtime = runtime;
    this.#handle = handle;
    this.#adopt = adopt;
    abandoned.register(this, { runtime, handle }, this);
  }

  get status(): JobStatus {
    return this.#status;
  }

  get stage(): string {
    const { c } = this.#runtime;
    return this.#final?.stage ?? c.UTF8ToString(c._uc_job_stage(this.#handle));
  }

  get workDone(): number {
    return this.#final?.workDone ?? Number(this.#runtime.c._uc_job_work_done(this.#handle));
  }

  get attempt(): number {
    return this.#final?.attempt ?? this.#runtime.c._uc_job_attempt(this.#handle);
  }

  /**
   * Does about `work` units, each about one tile visit; `Infinity` finishes the job. A step may run
   * over by one small piece, which later steps pay for.
   * @throws UndercroftError if no map can be made, on this call and on later ones.
   */
  step(work = 1024): Exclude<JobStatus, "failed"> {
    if (typeof work !== "number" || !(work === 0 || work >= 1)) {
      throw badInput("work", `${String(work)} is not a whole number of units`);
    }
    if (this.#status === "pending") {
      const units = work < 2 ** 62 ? BigInt(Math.floor(work)) : unlimited;
      if (this.#runtime.c._uc_job_step(this.#handle, units) !== pending) this.#finish();
    }
    if (this.#status === "failed") throw this.#error!;
    return this.#status;
  }

  /**
   * The dungeon.
   * @throws UndercroftError unless the job is ready.
   */
  take(): Dungeon {
    if (this.#dungeon) return this.#dungeon;
    throw this.#error ?? badInput("", `the job is ${this.#status}, so it has no dungeon`);
  }

  /** Stops a pending job and frees its memory at once. */
  cancel(): void {
    if (this.#status === "pending") this.#close("cancelled");
  }

  #finish(): void {
    try {
      const runtime = this.#runtime;
      this.#dungeon = this.#adopt(runtime.checked("dungeon", runtime.c._uc_job_take(this.#handle)));
    } catch (error) {
      this.#error = error as Error;
    }
    this.#close(this.#dungeon ? "ready" : "failed");
  }

  #close(status: JobStatus): void {
    this.#final = progressOf(this);
    this.#status = status;
    abandoned.unregister(this);
    this.#runtime.c._uc_job_free(this.#handle);
  }
}

export interface AsyncOptions {
  /** Aborting it cancels the job, and rejects with its reason. */
  signal?: AbortSignal;
  /** Called after each slice but the last. */
  onProgress?: (progress: Progress) => void;
  /** About how many milliseconds to work before other tasks get their turn. The default is 4. */
  sliceMs?: number;
}

function progressOf({ stage, workDone, attempt }: Progress): Progress {
  return { stage, workDone, attempt };
}

/** @internal Steps a job between the event loop's other tasks. */
export async function runInSlices(job: Job, options: AsyncOptions): Promise<Dungeon> {
  try {
    // Options are read by name here, so an AbortController serves as well as a plain object.
    if (options instanceof Promise || options instanceof Map) expectPlain("", options);
    const { signal, onProgress, sliceMs = 4 } = options;
    for (;;) {
      signal?.throwIfAborted();
      const end = performance.now() + sliceMs;
      do {
        if (job.step(16384) === "ready") return job.take();
      } while (performance.now() < end);
      onProgress?.(progressOf(job));
      await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    job.cancel();
  }
}
