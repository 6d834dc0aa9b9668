import { badInput, UndercroftError, type ErrorCode } from "./error.js";
import type { Abi, HandleKind } from "./undercroft.js";

const encoder = new TextEncoder();

/** @internal One instance of the module, and the moving of values in and out of its memory. */
export class Runtime {
  /** Room for the largest struct that a call fills. */
  readonly scratch: number;

  constructor(readonly c: Abi) {
    this.scratch = c._malloc(64);
  }

  /** The 32-bit field `index` of a struct. */
  field(struct: number, index: number): number {
    return this.c.HEAP32[(struct >> 2) + index]!;
  }

  textField(struct: number, index: number): string {
    return this.c.UTF8ToString(this.field(struct, index));
  }

  /** The 64-bit integer that starts a struct. */
  firstLong(struct: number): bigint {
    return this.c.HEAP64[struct >> 3]!;
  }

  copyBytes(data: number, size: number): Uint8Array<ArrayBuffer> {
    return this.c.HEAPU8.slice(data, data + size);
  }

  readError(error: number): UndercroftError {
    const code = this.c.UTF8ToString(this.c._uc_code_name(this.field(error, 0))) as ErrorCode;
    return new UndercroftError(code, this.textField(error, 1), this.textField(error, 2));
  }

  /** Gives the handle back, unless it failed: then it is freed and its error is thrown. */
  checked(kind: HandleKind, handle: number): number {
    const failure = this.c[errorOf[kind]](handle);
    if (!failure) return handle;
    const error = this.readError(failure);
    this.c[`_uc_${kind}_free`](handle);
    throw error;
  }

  /** Reads a handle, then frees it. */
  consume<T>(kind: HandleKind, handle: number, read: (handle: number) => T): T {
    this.checked(kind, handle);
    try {
      return read(handle);
    } finally {
      this.c[`_uc_${kind}_free`](handle);
    }
  }

  consumeJson<T>(text: number): T {
    const { c } = this;
    return this.consume("text", text, () => JSON.parse(c.UTF8ToString(c._uc_text_data(text))) as T);
  }

  consumeGrid(grid: number): Int32Array<ArrayBuffer> {
    return this.consume("grid", grid, () => {
      const first = this.c._uc_grid_data(grid) >> 2;
      return this.c.HEAP32.slice(first, first + this.c._uc_grid_size(grid));
    });
  }

  /** Lends `use` a copy of the bytes in the module's memory, with a null after them; or NULL. */
  withBytes<T>(bytes: Uint8Array | undefined, use: (data: number, size: number) => T): T {
    if (!bytes) return use(0, 0);
    const data = this.c._malloc(bytes.length + 1);
    if (!data) throw new UndercroftError("out_of_memory", "", "out of memory");
    try {
      this.c.HEAPU8.set(bytes, data);
      this.c.HEAPU8[data + bytes.length] = 0;
      return use(data, bytes.length);
    } finally {
      this.c._free(data);
    }
  }

  /** As `withBytes`, for a C string. `path` names the argument in an error. */
  withText<T>(path: string, text: string | Uint8Array, use: (data: number) => T): T {
    const bytes = toBytes(path, text);
    if (bytes.includes(0)) {
      throw badInput(path, "the text holds a null character; if it is a file, save it as UTF-8");
    }
    return this.withBytes(bytes, use);
  }

  /** As `withText`, for an array of C strings that ends with NULL. */
  withTexts<T>(path: string, texts: Uint8Array[], use: (list: number) => T): T {
    const pointers = new Uint32Array(texts.length + 1);
    const lend = (index: number): T => {
      const text = texts[index];
      if (!text) return this.withBytes(new Uint8Array(pointers.buffer), use);
      return this.withText(path, text, (data) => {
        pointers[index] = data;
        return lend(index + 1);
      });
    };
    return lend(0);
  }
}

// Spelled out because building a property's name on each call costs as much as a small map's copy.
const errorOf = {
  text: "_uc_text_error",
  grid: "_uc_grid_error",
  files: "_uc_files_error",
  recipe: "_uc_recipe_error",
  dungeon: "_uc_dungeon_error",
  job: "_uc_job_error",
  navigator: "_uc_navigator_error",
} as const;

/** @internal Text as UTF-8, or a copy of bytes. */
export function toBytes(path: string, contents: string | Uint8Array): Uint8Array {
  if (typeof contents === "string") return encoder.encode(contents);
  if (contents instanceof Uint8Array) return new Uint8Array(contents);
  throw badInput(path, "expected text or a Uint8Array");
}
