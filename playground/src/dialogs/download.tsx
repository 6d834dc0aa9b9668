import { signal } from "@preact/signals";
import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Format, FormatName } from "undercroft";
import { Fields } from "../controls/field";
import type { Form } from "../controls/form";
import { problemOf, type Level, type Problem } from "../engine/level";
import { withValue, type JsonObject } from "../recipe/json";
import type { Schema } from "../recipe/schema";
import type { Studio } from "../studio";
import { Dialog } from "./dialog";
import { fileStem, saveFile } from "./save";

// The choices outlast the dialog, for those who save map after map.
const formatName = signal<FormatName>("png");
const choices = signal<JsonObject>({ style: "ink" });

const alwaysInked = ["html", "md", "foundry"];

/** Larger maps take too long to draw again at each change of an option. */
const maxPreviewTiles = 40_000;
const previewLength = 12_000;

/** An option's help may begin with what it is for, as in `svg, png: ...`. */
function appliesTo({ description = "" }: Schema, format: string, inked: boolean): boolean {
  const scope = /^([\w, ]+):/.exec(description)?.[1]?.split(", ");
  if (scope) return scope.includes(format) || (inked && scope.includes("Inked maps"));
  return description.includes("tileset") ? ["tmx", "tmj"].includes(format) : true;
}

type Preview = { image?: string; text?: string };

function usePreview(
  studio: Studio,
  level: Level,
  format: Format,
  options: JsonObject,
  report: (problem?: Problem) => void,
): Preview {
  const [preview, setPreview] = useState<Preview>({});
  useEffect(() => {
    if (level.width * level.height > maxPreviewTiles) return;
    let wanted = true;
    const timer = setTimeout(() => {
      studio.engine.export(level.id, format.name, options).then(
        ({ name, bytes }) => {
          if (!wanted) return;
          if (format.media_type.startsWith("image/")) {
            setPreview({
              image: URL.createObjectURL(new Blob([bytes], { type: format.media_type })),
            });
          } else if (format.binary || name.endsWith(".zip")) {
            setPreview({ text: `${name}\n${bytes.length.toLocaleString("en")} bytes` });
          } else {
            setPreview({ text: new TextDecoder().decode(bytes.subarray(0, previewLength)) });
          }
        },
        (error: unknown) => wanted && report(problemOf(error)),
      );
    }, 150);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [level.id, format, JSON.stringify(options)]);
  useEffect(() => () => URL.revokeObjectURL(preview.image ?? ""), [preview]);
  return preview;
}

export function DownloadDialog({
  studio,
  level,
  onClose,
}: {
  studio: Studio;
  level: Level;
  onClose: () => void;
}) {
  const { formats, exportSchema: schema } = studio.catalogue;
  const format = formats.find(({ name }) => name === formatName.value)!;
  const [problem, setProblem] = useState<Problem>();
  const [saving, setSaving] = useState(false);

  const values: JsonObject = { name: fileStem("map", level.order), ...choices.value };
  const fields = schema.properties!;
  const inked =
    alwaysInked.includes(format.name) ||
    (values.style === "ink" && appliesTo(fields.style!, format.name, false));
  const offered = Object.keys(fields).filter(
    (name) =>
      // A font is a file, which a text box cannot give.
      name !== "font" && appliesTo(fields[name]!, format.name, inked),
  );
  const options = Object.fromEntries(offered.map((name) => [name, values[name]]));
  const preview = usePreview(studio, level, format, options, setProblem);

  const form: Form = {
    problem,
    set(path, value) {
      choices.value = withValue(choices.value, path, value);
      setProblem(undefined);
    },
  };
  const choose = (name: FormatName) => {
    formatName.value = name;
    setProblem(undefined);
  };
  const save = async () => {
    setSaving(true);
    try {
      const { name, bytes } = await studio.engine.export(level.id, format.name, options);
      saveFile(name, bytes);
    } catch (error) {
      setProblem(problemOf(error));
    }
    setSaving(false);
  };

  return (
    <Dialog title="Download" onClose={onClose}>
      <div class="dialog-body download">
        <div class="formats" role="radiogroup" aria-label="Format">
          {formats.map(({ name, summary }) => (
            <label>
              <input
                type="radio"
                name="format"
                value={name}
                checked={name === format.name}
                onChange={() => choose(name)}
              />
              <strong>{name}</strong>
              <small>{summary}</small>
            </label>
          ))}
        </div>
        <div class="preview">
          {preview.image ? (
            <img src={preview.image} alt="A preview of the file" />
          ) : (
            <pre tabIndex={0}>
              {preview.text ??
                (level.width * level.height > maxPreviewTiles
                  ? "This map is too large to preview."
                  : "")}
            </pre>
          )}
        </div>
        <div>
          <Fields form={form} path={[]} schema={schema} value={values} only={offered} />
        </div>
      </div>
      <div class="dialog-foot">
        {problem && (
          <p class="problem" role="status">
            {problem.message}
          </p>
        )}
        <button
          class="primary"
          aria-disabled={saving}
          onClick={saving ? undefined : () => void save()}
        >
          {saving ? <span class="spinner" /> : <Download size={16} />} Save {format.name}
        </button>
      </div>
    </Dialog>
  );
}
