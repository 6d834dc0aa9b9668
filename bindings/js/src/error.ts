/**
 * - `bad_input`: the request is wrong, whatever the seed.
 * - `unsatisfiable`: the request is valid, but no attempt met it.
 */
export type ErrorCode = "bad_input" | "unsatisfiable" | "out_of_memory" | "internal";

/** What the library throws. The message is complete and ready to show. */
export class UndercroftError extends Error {
  override readonly name = "UndercroftError";

  constructor(
    readonly code: ErrorCode,
    /** The option at fault, such as `layout.density`; may be empty. */
    readonly path: string,
    message: string,
  ) {
    super(message);
  }
}

/** @internal */
export function badInput(path: string, problem: string): UndercroftError {
  return new UndercroftError("bad_input", path, path ? `${path}: ${problem}` : problem);
}
