import type { Order } from "../engine/level";

export function saveFile(name: string, contents: BlobPart): void {
  // With a vague type, browsers leave the name's extension alone.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** In characters that any disk and any unzipper accept. It may be empty. */
export function safeName(name: string): string {
  const plain = name
    .trim()
    .replaceAll(/\p{Script=Latin}\p{M}*/gu, (letter) => letter.normalize("NFD")[0]!);
  return plain.replaceAll(/[^\p{L}\p{M}\p{N}-]+/gu, "_");
}

/** Such as `map-7` or `map-dragon-floor-2`. */
export function fileStem(noun: string, order?: Order, withSeed = true): string {
  const depth = order?.recipe.depth;
  const parts = [noun, withSeed && order?.seed.slice(0, 40), depth && `floor-${depth as number}`];
  return safeName(parts.filter(Boolean).join("-"));
}
