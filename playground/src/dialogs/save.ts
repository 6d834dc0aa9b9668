import type { Order } from "../engine/level";

export function saveFile(name: string, contents: BlobPart): void {
  // With a vague type, browsers leave the name's extension alone.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Such as `map-7` or `map-dragon-floor-2`, in characters that any disk accepts. */
export function fileStem(noun: string, order?: Order): string {
  const depth = order?.recipe.depth;
  const parts = [noun, order?.seed.slice(0, 40), typeof depth === "number" && `floor-${depth}`];
  return parts
    .filter(Boolean)
    .join("-")
    .replaceAll(/[^\p{L}\p{N}-]+/gu, "_");
}
