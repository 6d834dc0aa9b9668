import { zipSync } from "fflate";
import type { ExportedFile, Format } from "undercroft";

/** A download, and what there is to see of it. */
export interface Export extends ExportedFile {
  picture?: Blob;
}

function pictureIn(format: Format, files: ExportedFile[]): Blob | undefined {
  const { bytes } = files[0]!;
  if (format.media_type.startsWith("image/")) return new Blob([bytes], { type: format.media_type });
  if (format.name === "uvtt") {
    const { image } = JSON.parse(new TextDecoder().decode(bytes)) as { image: string };
    return new Blob([Uint8Array.from(atob(image), (letter) => letter.charCodeAt(0))]);
  }
  const beside = files.find(({ name }) => /(?<!\.tileset)\.png$/.test(name));
  return beside && new Blob([beside.bytes]);
}

/** A format with side files comes as a zip archive. */
export function bundled(format: Format, files: [ExportedFile, ...ExportedFile[]]): Export {
  const picture = pictureIn(format, files);
  if (files.length === 1) return { ...files[0], picture };
  const bytes = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  return { name: `${files[0].name}.zip`, bytes, picture };
}
