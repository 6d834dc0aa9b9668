import { signal } from "@preact/signals";
import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import type { FormatName } from "undercroft";
import { Fields } from "../controls/field";
import type { Form } from "../controls/form";
import { problemOf, type Level, type Problem } from "../engine/level";
import { withValue, type JsonObject } from "../recipe/json";
import type { Schema } from "../recipe/schema";
import { worded } from "../recipe/wording";
import type { Studio } from "../studio";
import { Dialog } from "./dialog";
import { exported, usePreview } from "./exporter";
import { PreviewPane } from "./preview";
import { fileStem, safeName, saveFile } from "./save";

// The choices outlast the dialog, for those who save map after map.
const formatName = signal<FormatName>("png");
const choices = signal<JsonObject>({ style: "ink" });

const alwaysInked = ["html", "md", "foundry"];
const holdingFloors = [...alwaysInked, "ldtk", "glb", "jsonl", "checksum"];
/** Each is a file, which a text box cannot give. */
const fileOptions = ["font", "tileset_text"];

/** An option's help may begin with what it is for, as in `svg, png: ...`. */
function appliesTo({ description = "" }: Schema, format: string, inked: boolean): boolean {
  const scope = /^([\w, ]+):/.exec(description)?.[1]?.split(", ");
  if (scope) return scope.includes(format) || (inked && scope.includes("Inked maps"));
  return /tileset|wangset|Your tiles/.test(description) ? ["tmx", "tmj"].includes(format) : true;
}

interface Props {
  studio: Studio;
  level: Level;
  onClose: () => void;
}

export function DownloadDialog({ studio, level, onClose }: Props) {
  const { formats, exportSchema: schema } = studio.catalogue;
  const format = formats.find(({ name }) => name === formatName.value)!;
  /** The view and the name are for one file, so that a handout is never the next one by mistake. */
  const [once, setOnce] = useState<JsonObject>({});
  const [wantsAll, setWantsAll] = useState(true);
  const [failure, setFailure] = useState<Problem>();
  const [saving, setSaving] = useState(false);

  // Players could make the master's map from its seed.
  const usualName =
    once.view === "player" ? fileStem("handout", level.order, false) : fileStem("map", level.order);
  const values: JsonObject = { name: usualName, ...choices.value, ...once };
  const fields = schema.properties!;
  const inked =
    alwaysInked.includes(format.name) ||
    (values.style === "ink" && appliesTo(fields.style!, format.name, false));
  const offered = Object.keys(fields).filter(
    (name) => !fileOptions.includes(name) && appliesTo(fields[name]!, format.name, inked),
  );
  const options = Object.fromEntries(offered.map((name) => [name, values[name]]));
  options.name = safeName(values.name as string) || usualName;
  const offersAll = holdingFloors.includes(format.name) && level.order?.recipe.floors !== undefined;
  const request = { level, format, options, allFloors: offersAll && wantsAll };
  const preview = usePreview(studio, request);
  const problem = failure ?? preview.problem;

  const form: Form = {
    problem,
    set(path, value) {
      if (path[0] === "view" || path[0] === "name") setOnce(withValue(once, path, value));
      else choices.value = withValue(choices.value, path, value);
      setFailure(undefined);
    },
  };
  const choose = (name: FormatName) => {
    formatName.value = name;
    setOnce(withValue(once, ["view"], undefined));
    setFailure(undefined);
  };
  const save = async () => {
    setSaving(true);
    try {
      const { name, bytes } = await exported(studio, request);
      saveFile(name, bytes);
    } catch (error) {
      setFailure(problemOf(error));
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
        <PreviewPane preview={preview} isBinary={format.binary} />
        <div>
          {offersAll && (
            <div class="field">
              <label for="all-floors">All floors</label>
              <input
                id="all-floors"
                type="checkbox"
                role="switch"
                checked={wantsAll}
                onChange={() => setWantsAll(!wantsAll)}
              />
            </div>
          )}
          <Fields form={form} path={[]} schema={schema} value={values} only={offered} />
        </div>
      </div>
      <div class="dialog-foot">
        {problem && (
          <p class="problem" role="status">
            {worded(problem, {})}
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
