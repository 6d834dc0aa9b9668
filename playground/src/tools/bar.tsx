import { Brush, Hand, SquareDashedMousePointer } from "lucide-preact";
import { keyColor, keyTags } from "../map/palette";
import { labelOf } from "../recipe/schema";
import { counted } from "../recipe/wording";
import { brushes } from "./brushes";
import type { Tools } from "./tools";

const buttons = [
  { name: "look", Icon: Hand, help: "Look around" },
  { name: "select", Icon: SquareDashedMousePointer, help: "Select a part, to keep or reroll" },
  { name: "paint", Icon: Brush, help: "Paint on the map" },
] as const;

export function ToolButtons({ tools }: { tools: Tools }) {
  return (
    <div class="float bar segments" role="group" aria-label="Tool">
      {buttons.map(({ name, Icon, help }) => (
        <button
          class="icon"
          aria-label={labelOf(name)}
          title={help}
          aria-pressed={tools.tool.value === name}
          onClick={() => (tools.chosen.value = name)}
        >
          <Icon size={16} />
        </button>
      ))}
    </div>
  );
}

function Brushes({ tools }: { tools: Tools }) {
  const tag = tools.keyTag.value;
  return (
    <div class="float options brushes segments" role="group" aria-label="Brush">
      {brushes.map((brush) => (
        <button
          aria-pressed={brush === tools.brush.value}
          onClick={() => (tools.brush.value = brush)}
        >
          <i class="swatch" style={{ background: brush.tagged ? keyColor(tag) : brush.color }} />{" "}
          {labelOf(brush.name)}
        </button>
      ))}
      <select
        aria-label="The key of the lock"
        disabled={!tools.brush.value.tagged}
        value={tag}
        onChange={(event) => (tools.keyTag.value = event.currentTarget.value)}
      >
        {[...keyTags, "small"].map((each) => (
          <option value={each}>{labelOf(each)}</option>
        ))}
      </select>
    </div>
  );
}

export function ToolOptions({ tools }: { tools: Tools }) {
  if (tools.tool.value === "look") return null;
  if (tools.tool.value === "paint") return <Brushes tools={tools} />;
  const { area, rooms } = tools.selection.value ?? {};
  const chosen = area ? `${area.w} × ${area.h} tiles` : rooms && counted(rooms.length, "room");
  return (
    <div class="float options" role="group" aria-label="Selection">
      <span>{chosen ?? "Tap rooms, or drag an area."}</span>
      <button disabled={!chosen} onClick={() => tools.reroll(false)}>
        Reroll it
      </button>
      <button disabled={!chosen} title="Reroll all the rest" onClick={() => tools.reroll(true)}>
        Keep it
      </button>
    </div>
  );
}
