import { useEffect, useMemo, useState } from "preact/hooks";
import type { Format } from "undercroft";
import type { Export } from "../engine/exporting";
import { problemOf, type Level, type Problem } from "../engine/level";
import type { JsonObject } from "../recipe/json";
import type { Studio } from "../studio";

export interface Request {
  level: Level;
  format: Format;
  options: JsonObject;
  allFloors: boolean;
}

/** Larger maps take too long to draw again at each change. */
const maxPreviewTiles = 40_000;
const typingMs = 350;

const keyOf = ({ level, format, options, allFloors }: Request) =>
  JSON.stringify([level.id, format.name, options, allFloors]);

/** The last export, done or not. Saving what was previewed takes no more time. */
let last: { key: string; file: Promise<Export> } | undefined;

export function exported({ engine }: Studio, request: Request): Promise<Export> {
  const { level, format, options, allFloors } = request;
  if (last?.key !== keyOf(request)) {
    const file = engine.export(level.id, format, options, allFloors ? level.order : undefined);
    last = { key: keyOf(request), file };
  }
  return last.file;
}

export interface Preview {
  file?: Export;
  /** The address of its picture, if it has one. */
  image?: string;
  problem?: Problem;
  isTooLarge: boolean;
}

/** An export cannot be cancelled, so none begins while another runs or the user is typing. */
export function usePreview(studio: Studio, request: Request): Preview {
  const [{ file, problem }, setOutcome] = useState<Pick<Preview, "file" | "problem">>({});
  const isTooLarge = request.level.width * request.level.height > maxPreviewTiles;
  useEffect(() => {
    if (isTooLarge) return setOutcome({});
    let wanted = true;
    const make = async () => {
      await last?.file.catch(() => undefined);
      if (!wanted) return;
      const outcome = await exported(studio, request).then(
        (made) => ({ file: made }),
        (error: unknown) => ({ problem: problemOf(error) }),
      );
      if (wanted) setOutcome(outcome);
    };
    const timer = setTimeout(() => void make(), file || problem ? typingMs : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [keyOf(request)]);
  const image = useMemo(() => file?.picture && URL.createObjectURL(file.picture), [file]);
  useEffect(() => () => URL.revokeObjectURL(image ?? ""), [image]);
  return { file, image, problem, isTooLarge };
}
