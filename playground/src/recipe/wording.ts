import { entryTitle } from "../controls/entries";
import type { Problem } from "../engine/level";
import { valueAt, type JsonObject } from "./json";
import { labelOf } from "./schema";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function withoutPath({ path, message }: Problem): string {
  return message.replace(`${path}: `, "");
}

/** With its path in the words of the controls: `passes.2.count` as `Passes › Locks › Count`. */
export function worded(problem: Problem, recipe: JsonObject): string {
  if (!problem.path) return problem.message;
  const path = problem.path.split(".");
  const names = path.map((key, i) =>
    Array.isArray(valueAt(recipe, path.slice(0, i)))
      ? entryTitle(valueAt(recipe, path.slice(0, i + 1)), Number(key))
      : labelOf(key),
  );
  return `${names.join(" › ")}: ${withoutPath(problem)}`;
}
