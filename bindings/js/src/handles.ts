/** @internal A handle that its pool may free at any time, and that `open` then makes again. */
export interface Lease {
  /** 0 while it is freed. */
  handle: number;
  /** What it counts for against the pool's `maxWeight`. */
  readonly weight: number;
  readonly open: () => number;
}

/**
 * @internal
 * Keeps the handles that were used last, and frees the others. Finalizers cannot do this job,
 * because they do not run during a synchronous loop.
 */
export class HandlePool {
  /** The least recently used comes first. */
  readonly #leases = new Set<Lease>();
  #weight = 0;
  #holds = 0;

  constructor(
    private readonly maxCount: number,
    private readonly maxWeight: number,
    private readonly free: (handle: number) => void,
  ) {}

  /** The lease's handle, which is good until the next call. */
  use(lease: Lease): number {
    lease.handle ||= lease.open();
    if (!this.#leases.delete(lease)) this.#weight += lease.weight;
    this.#leases.add(lease);

    for (const oldest of this.#leases) {
      const fits = this.#leases.size <= this.maxCount && this.#weight <= this.maxWeight;
      if (fits || this.#holds > 0 || oldest === lease) break;
      this.#leases.delete(oldest);
      this.#weight -= oldest.weight;
      this.free(oldest.handle);
      oldest.handle = 0;
    }
    return lease.handle;
  }

  /** Frees nothing while `work` runs, so that it may have many handles at once. */
  hold<T>(work: () => T): T {
    this.#holds++;
    try {
      return work();
    } finally {
      this.#holds--;
    }
  }
}
