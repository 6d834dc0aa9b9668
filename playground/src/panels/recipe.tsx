import { Fields, List, partOf } from "../controls/field";
import type { Form, Slot } from "../controls/form";
import { ThumbnailView, useThumbnails } from "../map/thumbnail";
import { holdsMap, kindOf, labelOf, sameJson, withoutDefaults } from "../recipe/schema";
import type { Studio } from "../studio";

function Presets({ studio }: { studio: Studio }) {
  const { presets, recipeSchema } = studio.catalogue;
  const { recipe } = studio.order.value;
  const thumbnails = useThumbnails(
    studio,
    "presets",
    presets.map(({ recipe }) => ({ recipe, seed: "7" })),
  );
  const plain = withoutDefaults(recipeSchema, { ...recipe, depth: undefined });
  const chosen = presets.find((preset) => sameJson(preset.recipe, plain));
  return (
    <section aria-label="Presets">
      <h2>Presets</h2>
      <div class="presets">
        {presets.map((preset, index) => (
          <button
            class="card"
            aria-pressed={preset === chosen}
            title={preset.summary}
            onClick={() => studio.setRecipe(preset.recipe)}
          >
            <ThumbnailView thumbnail={thumbnails[index]} />
            {labelOf(preset.name)}
          </button>
        ))}
      </div>
      <p class="help summary">
        {chosen?.summary ?? "A recipe of your own. Your browser's Back button undoes a change."}
      </p>
    </section>
  );
}

function Layout(slot: Slot) {
  const kind = kindOf(slot.schema, slot.value);
  const offered = slot.schema.oneOf!.filter((each) => each === kind || !holdsMap(each));
  return (
    <section aria-label="Layout">
      <h2>Layout</h2>
      <div class="field">
        <label for="layout-kind">Kind</label>
        <select
          id="layout-kind"
          aria-describedby="layout-help"
          value={kind.title}
          onChange={(event) => slot.form.set(slot.path, { kind: event.currentTarget.value })}
        >
          {offered.map(({ title }) => (
            <option value={title}>{labelOf(title!)}</option>
          ))}
        </select>
        <p id="layout-help" class="help wide">
          {kind.description}
        </p>
      </div>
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
  "seed",
  "description",
  "$schema",
];

export function RecipePanel({ studio }: { studio: Studio }) {
  const schema = studio.catalogue.recipeSchema;
  const properties = schema.properties!;
  const { recipe } = studio.order.value;
  const form: Form = { set: (...change) => studio.set(...change), problem: studio.problem.value };
  const root: Slot = { form, path: [], schema, value: recipe };
  const part = (name: string) => partOf(root, name, properties[name]!, recipe[name]);

  return (
    <aside class="panel recipe" aria-label="Recipe">
      <Presets studio={studio} />
      <section aria-label="Size">
        <h2>Size</h2>
        <Fields {...root} only={["width", "height"]} />
      </section>
      <Layout {...part("layout")} />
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
