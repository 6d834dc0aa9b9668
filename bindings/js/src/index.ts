export type { Dungeon } from "./dungeon.js";
export { UndercroftError, type ErrorCode } from "./error.js";
export type { AsyncOptions, Job, JobStatus, Progress } from "./job.js";
export type { Format, MapOptions, Preset, ReadOptions, Undercroft } from "./library.js";
export { load, type LoadOptions } from "./load.js";
export * from "./parts.js";
export type { RecipeOrPreset, RerollOptions } from "./recipes.js";
export type * from "./schema.js";
export type { Seed } from "./seed.js";
