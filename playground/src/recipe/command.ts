import type { Catalogue, Order } from "../engine/level";
import { spelled } from "./link";
import { derive, type Setting } from "./settings";

/** One word for a POSIX shell. */
function quoted(word: string): string {
  return /^[\w.=,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function flag(name: string, value: string): string[] {
  return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
}

function flagOf([path, value]: Setting): string[] {
  const [first, option = "", ...deeper] = path;
  if (first === "depth" && value !== null) return flag("depth", spelled(value));
  if (first !== "layout" || !option || deeper.length > 0 || typeof value === "object") {
    return flag("set", `${path.join(".")}=${spelled(value)}`);
  }
  const name = option === "kind" ? "layout" : option.replaceAll("_", "-");
  if (typeof value === "boolean") return [value ? `--${name}` : `--no-${name}`];
  return flag(name, String(value));
}

/** The command that makes the same map. */
export function commandOf(catalogue: Catalogue, { recipe, seed }: Order): string {
  const { preset, settings } = derive(catalogue, recipe);
  const isSize = ([path]: Setting) => path[0] === "width" || path[0] === "height";
  const side = (name: string) =>
    JSON.stringify(recipe[name] ?? catalogue.recipeSchema.properties?.[name]?.default);
  return [
    ...["undercroft", "generate"],
    ...(preset ? flag("preset", preset) : []),
    ...(settings.some(isSize) ? flag("size", `${side("width")}x${side("height")}`) : []),
    ...settings.filter((setting) => !isSize(setting)).flatMap(flagOf),
    ...flag("seed", seed),
  ]
    .map(quoted)
    .join(" ");
}
