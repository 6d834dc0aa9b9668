import { Workflow } from "lucide-preact";
import { Field, Fields, List, partOf } from "../controls/field";
import { formOf, type Slot } from "../controls/form";
import { ThumbnailView, useThumbnails } from "../map/thumbnail";
import { withValue, type Json, type JsonObject } from "../recipe/json";
import { layoutKind, startsFromMap, withLayout } from "../recipe/layouts";
import {
  holdsMap,
  kindOf,
  labelOf,
  sameJson,
  withoutDefaults,
  type Schema,
} from "../recipe/schema";
import type { Studio } from "../studio";

function Presets({ studio }: { studio: Studio }) {
  const { presets, recipeSchema } = studio.catalogue;
  const { recipe, map } = studio.draft.value;
  // As the top floor of a stack, so that its stairs lead somewhere.
  const stacked = presets.map(({ recipe }): JsonObject => ({ ...recipe, depth: 0 }));
  const thumbnails = useThumbnails(
    studio,
    "presets",
    stacked.map((recipe) => ({ recipe, seed: "7" })),
  );
  const plain = withoutDefaults(recipeSchema, { ...recipe, depth: undefined, chunk: undefined });
  const chosen = map ? undefined : presets.find((preset) => sameJson(preset.recipe, plain));
  return (
    <section aria-label="Presets">
      <h2>Presets</h2>
      <div class="presets">
        {presets.map((preset, index) => (
          <button
            class="card"
            aria-pressed={preset === chosen}
            title={preset.summary}
            onClick={() => studio.setRecipe(stacked[index]!)}
          >
            <ThumbnailView thumbnail={thumbnails[index]} />
            {labelOf(preset.name)}
          </button>
        ))}
      </div>
      <p class="help summary">
        {chosen?.summary ?? "A recipe of your own. Undo takes back any change."}
      </p>
    </section>
  );
}

/** Says so where the controls do not stand for the whole map. */
function Provenance({ studio }: { studio: Studio }) {
  const { recipe, map } = studio.draft.value;
  if (!map && !recipe.reroll) return null;
  return (
    <section class="provenance" aria-label="This map">
      <p>
        {map
          ? "This map is your own, and no recipe makes it. Changing the recipe or the seed replaces it; Undo brings it back."
          : "The seed and the recipe now remake only the part that you chose."}
      </p>
      {!map && <button onClick={() => studio.set(["reroll"], undefined)}>Remake all of it</button>}
    </section>
  );
}

const endlessSchema: Schema = {
  type: "boolean",
  description: "Make it one chunk of a world that you can pan without end.",
};
const floorsSchema: Schema = {
  type: ["integer", "null"],
  description: "Make it an adventure of this many floors, with a goal on the last.",
};

/** Controls for the keys whose values are lists, but which people think of as a switch and a count. */
function Extent({ studio, ...root }: Slot & { studio: Studio }) {
  const { catalogue } = studio;
  const recipe = root.value as JsonObject;
  const floors = (recipe.floors ?? []) as Json[];
  const offers = (key: "depth" | "chunk") =>
    catalogue.layoutsWith[key].includes(layoutKind(catalogue, recipe)) && !startsFromMap(recipe);
  const setFloors = (count: Json | undefined) => {
    // Floors that have patches of their own are not lost to a number on its way to another.
    const { spareFloors = [] } = studio.draft.value;
    const known = [...floors, ...spareFloors.slice(floors.length)];
    const length = Math.min(Number(count), catalogue.recipeSchema.properties!.floors!.maxItems!);
    const next = length > 0 ? Array.from({ length }, (_, depth) => known[depth] ?? {}) : undefined;
    studio.edit(
      { recipe: withValue({ ...recipe, depth: 0 }, ["floors"], next), spareFloors: known },
      "floors",
    );
  };
  const control = (
    name: string,
    schema: Schema,
    value: Json | undefined,
    set: (value: Json | undefined) => void,
  ) => (
    <Field
      form={{ ...root.form, set: (_, next) => set(next) }}
      path={[name]}
      schema={schema}
      value={value}
    />
  );
  return (
    <>
      {offers("depth") &&
        !recipe.chunk &&
        control("floors", floorsSchema, floors.length || undefined, setFloors)}
      {offers("chunk") &&
        !recipe.floors &&
        control("endless", endlessSchema, "chunk" in recipe, (on) =>
          studio.set(["chunk"], on ? [0, 0] : undefined),
        )}
    </>
  );
}

function Layout({ studio, ...slot }: Slot & { studio: Studio }) {
  const { catalogue, engine } = studio;
  const kind = kindOf(slot.schema, slot.value);
  const offered = slot.schema.oneOf!.filter((each) => each === kind || !holdsMap(each));
  const choose = (title: string) =>
    studio.edit(withLayout(catalogue, studio.draft.value, title), "layout");
  const openAsFlow = () =>
    studio.editLevel(async ({ id }) => {
      const flow = withoutDefaults(slot.schema, await engine.flowOf(id));
      return { ...withLayout(catalogue, studio.draft.value, "flow", flow), spots: undefined };
    });
  const { recipe, map } = studio.draft.value;
  const hasFlow = kind.title === "cycles" && !map && !recipe.reroll && !studio.problem.value;
  return (
    <section aria-label="Layout">
      <h2>Layout</h2>
      <div class="field">
        <label for="layout-kind">Kind</label>
        <select
          id="layout-kind"
          aria-describedby="layout-help"
          value={kind.title}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {offered.map(({ title }) => (
            <option value={title}>{labelOf(title!)}</option>
          ))}
        </select>
        <p id="layout-help" class="help wide">
          {kind.description}
        </p>
      </div>
      {hasFlow && (
        <button onClick={() => void openAsFlow()}>
          <Workflow size={15} /> Edit as a flow
        </button>
      )}
      <Fields {...slot} />
    </section>
  );
}

/** Keys that have a place of their own on the page, or that do not decide the map. */
const placedKeys = [
  "width",
  "height",
  "layout",
  "passes",
  "floors",
  "chunk",
  "seed",
  "description",
  "$schema",
];

export function RecipePanel({ studio }: { studio: Studio }) {
  const schema = studio.catalogue.recipeSchema;
  const properties = schema.properties!;
  const { recipe } = studio.draft.value;
  const root: Slot = { form: formOf(studio), path: [], schema, value: recipe };
  const part = (name: string) => partOf(root, name, properties[name]!, recipe[name]);

  return (
    <aside class="panel recipe" aria-label="Recipe">
      <Provenance studio={studio} />
      <Presets studio={studio} />
      <section aria-label="Size">
        <h2>Size</h2>
        <Fields {...root} only={["width", "height"]} />
        <Extent {...root} studio={studio} />
      </section>
      <Layout {...part("layout")} studio={studio} />
      <section aria-label="Passes">
        <h2>Passes</h2>
        <p class="help">{properties.passes!.description}</p>
        <List {...part("passes")} />
      </section>
      <section aria-label="More">
        <h2>More</h2>
        <Fields
          {...root}
          only={Object.keys(properties).filter(
            (key) => !placedKeys.includes(key) && !holdsMap(properties[key]!),
          )}
        />
      </section>
    </aside>
  );
}
