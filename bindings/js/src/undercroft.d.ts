// Emscripten's glue, and the part of bindings/c/include/undercroft.h that the package calls.

type Pointer = number;
type Get<T = number> = (handle: Pointer) => T;
type Fill = (handle: Pointer, out: Pointer) => number;
type FillAt = (handle: Pointer, index: number, out: Pointer) => number;

export type HandleKind = "text" | "grid" | "files" | "recipe" | "dungeon" | "job";

export type Abi = Record<`_uc_${HandleKind}_error`, Get> &
  Record<`_uc_${HandleKind}_free`, Get<void>> &
  Record<`_uc_${"text" | "grid"}_${"data" | "size"}`, Get> &
  Record<`_uc_files_${"name" | "data" | "size"}`, (files: Pointer, index: number) => number> &
  Record<`_uc_${"version" | "presets" | "formats"}`, () => Pointer> &
  Record<`_uc_${"recipe" | "map" | "export"}_schema`, () => Pointer> &
  Record<`_uc_${"read" | "preset" | "write"}_recipe`, Get> &
  Record<`_uc_job_${"take" | "stage" | "attempt"}`, Get> &
  Record<`_uc_dungeon_${"width" | "height" | "tiles" | "checksum" | "recipe" | "room_grid"}`, Get> &
  Record<`_uc_dungeon_${"entrance" | "exit" | "origin"}`, Fill> &
  Record<`_uc_dungeon_${"room" | "door" | "marker"}`, FillAt> &
  Record<`_uc_${"stats" | "check" | "lock_zones"}`, Get> & {
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAP32: Int32Array<ArrayBuffer>;
    HEAP64: BigInt64Array<ArrayBuffer>;
    UTF8ToString(text: Pointer): string;
    _malloc(size: number): Pointer;
    _free(memory: Pointer): void;
    _uc_code_name(code: number): Pointer;
    _uc_is_walkable(tile: number): number;
    _uc_files_count: Get;
    _uc_recipe_seed: Fill;
    _uc_generate(recipe: Pointer, seed: bigint): Pointer;
    _uc_generate_text(recipe: Pointer, seed: Pointer): Pointer;
    _uc_job_begin(recipe: Pointer, seed: bigint): Pointer;
    _uc_job_begin_text(recipe: Pointer, seed: Pointer): Pointer;
    _uc_job_step(job: Pointer, work: bigint): number;
    _uc_job_work_done: Get<bigint>;
    _uc_read_map(contents: Pointer, size: number): Pointer;
    _uc_distances(dungeon: Pointer, x: number, y: number): Pointer;
    _uc_export_map(dungeon: Pointer, format: Pointer, options: Pointer): Pointer;
  };

export default function instantiate(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): object;
}): Promise<Abi>;
