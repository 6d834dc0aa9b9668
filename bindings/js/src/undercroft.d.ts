// Emscripten's glue, and the part of bindings/c/include/undercroft.h that the package calls.

type Pointer = number;
type Get<T = number> = (handle: Pointer) => T;
type GetAt = (handle: Pointer, index: number) => number;
type Fill = (handle: Pointer, out: Pointer) => number;
export type FillAt = (handle: Pointer, index: number, out: Pointer) => number;

type Ask = (navigator: Pointer, ...numbers: number[]) => number;

export type HandleKind = "text" | "grid" | "files" | "recipe" | "dungeon" | "job" | "navigator";

export type Abi = Record<`_uc_${HandleKind}_error`, Get> &
  Record<`_uc_${HandleKind}_free`, Get<void>> &
  Record<`_uc_${"text" | "grid"}_${"data" | "size"}`, Get> &
  Record<`_uc_files_${"name" | "data" | "size"}`, GetAt> &
  Record<`_uc_${"version" | "presets" | "formats"}`, () => Pointer> &
  Record<`_uc_${"recipe" | "map" | "export"}_schema`, () => Pointer> &
  Record<`_uc_${"read" | "preset" | "write"}_recipe`, Get> &
  Record<`_uc_job_${"take" | "stage" | "attempt"}`, Get> &
  Record<`_uc_dungeon_${"width" | "height" | "tiles" | "checksum" | "recipe" | "title"}`, Get> &
  Record<`_uc_dungeon_${"room" | "terrain"}_grid`, Get> &
  Record<`_uc_dungeon_${"entrance" | "exit" | "origin" | "chunk"}`, Fill> &
  Record<`_uc_dungeon_${"room" | "door" | "marker" | "terrain" | "prop" | "note"}`, FillAt> &
  Record<`_uc_dungeon_${"room_drawing" | "door_group" | "marker_group" | "prop_light"}`, FillAt> &
  Record<`_uc_dungeon_${"room_node" | "room_purpose" | "door_one_way" | "door_latch"}`, GetAt> &
  Record<`_uc_${"dungeon" | "recipe"}_warning`, FillAt> &
  Record<`_uc_${"is_walkable" | "blocks_sight" | "is_solid"}`, (tile: number) => number> &
  Record<`_uc_navigator_${"new" | "set_door" | "set_blocked" | "at"}`, Ask> &
  Record<`_uc_navigator_${"add_key" | "key_count"}`, Ask> &
  Record<`_uc_navigator_${"can_step" | "step" | "find_path" | "distance_field"}`, Ask> &
  Record<`_uc_navigator_${"distance" | "next_step"}`, Ask> &
  Record<`_uc_navigator_${"field_of_view" | "is_visible" | "line_of_sight"}`, Ask> &
  Record<`_uc_${"lock_zones" | "door_rooms" | "chunk_openings"}`, Get> &
  Record<`_uc_${"stats" | "without_spoilers" | "player_view"}`, Get> & {
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAP32: Int32Array<ArrayBuffer>;
    HEAP64: BigInt64Array<ArrayBuffer>;
    UTF8ToString(text: Pointer): string;
    _malloc(size: number): Pointer;
    _free(memory: Pointer): void;
    _uc_code_name(code: number): Pointer;
    _uc_files_count: Get;
    _uc_recipe_seed: Fill;
    _uc_reroll_recipe(dungeon: Pointer, options: Pointer): Pointer;
    _uc_generate(recipe: Pointer, seed: bigint): Pointer;
    _uc_generate_text(recipe: Pointer, seed: Pointer): Pointer;
    _uc_job_begin(recipe: Pointer, seed: bigint): Pointer;
    _uc_job_begin_text(recipe: Pointer, seed: Pointer): Pointer;
    _uc_job_step(job: Pointer, work: bigint): number;
    _uc_job_work_done: Get<bigint>;
    _uc_read_recipe_with_files(json: Pointer, files: Pointer): Pointer;
    _uc_read_map_with_options(
      contents: Pointer,
      size: number,
      options: Pointer,
      files: Pointer,
    ): Pointer;
    _uc_distances(dungeon: Pointer, x: number, y: number): Pointer;
    _uc_dungeon_from_parts(
      width: number,
      height: number,
      tiles: Pointer,
      roomGrid: Pointer,
      terrainGrid: Pointer,
      parts: Pointer,
    ): Pointer;
    _uc_dungeon_room_note(dungeon: Pointer, room: number, index: number, out: Pointer): number;
    _uc_check_with_options(dungeon: Pointer, options: Pointer): Pointer;
    _uc_check_floors(floors: Pointer, count: number, options: Pointer): Pointer;
    _uc_join_chunks(chunks: Pointer, count: number): Pointer;
    _uc_dungeon_is_last_floor: Get;
    _uc_export_floors(
      floors: Pointer,
      count: number,
      format: Pointer,
      options: Pointer,
      font: Pointer,
      size: number,
    ): Pointer;
  };

export default function instantiate(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): object;
}): Promise<Abi>;
