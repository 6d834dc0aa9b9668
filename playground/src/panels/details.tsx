import { CircleAlert, CircleCheck } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { WalkthroughStep } from "undercroft";
import type { Level } from "../engine/level";
import { Glyph } from "../map/glyph";
import { cssColor, terrainShade } from "../map/palette";
import { drawDoor, drawMarker, drawOneWay, drawProp, drawStairs, type Pen } from "../map/symbols";
import type { Viewport } from "../map/viewport";
import { keyName } from "../play/game";
import { labelOf, type Schema } from "../recipe/schema";
import type { Studio } from "../studio";

function verdictOf({ verdict, reason, passed, chunk, stats, brought }: Level): [string, string] {
  if (stats.components > 1 && (verdict === "playable" || verdict === "no_endpoints"))
    return ["Split", `The map is in ${stats.components} parts that no way joins.`];
  if (chunk && passed)
    return ["Connected", "The chunk is in one piece, and opens to all four sides."];
  const keys = brought.length > 0 ? `, with ${brought.map(keyName).join(" and ")} from above` : "";
  return [labelOf(verdict), reason ?? `The checker found a way to the exit${keys}.`];
}

function Verdict({ level }: { level: Level }) {
  const isGood = level.passed && (level.verdict === "playable" || level.chunk !== null);
  const [heading, text] = verdictOf(level);
  return (
    <div class={isGood ? "verdict" : "verdict doubtful"}>
      {isGood ? <CircleCheck size={20} /> : <CircleAlert size={20} />}
      <div>
        <strong>{heading}</strong>
        <p class="help">{text}</p>
        {level.warnings.map(({ message }) => (
          <p class="help">Warning: {message}</p>
        ))}
      </div>
    </div>
  );
}

function stepText({ action, key, terrain }: WalkthroughStep): string {
  switch (action) {
    case "enter":
      return "Start at the entrance";
    case "leave":
      return "Leave by the exit";
    case "take_key":
      return `Take ${keyName(key ?? "")}`;
    case "open_door":
      return key === "small" ? "Spend a small key" : `Open the ${key} door`;
    case "cross_terrain":
      return `Cross the ${terrain} with ${keyName(key ?? "")}`;
    case "pass_one_way":
      return "Pass a one-way door";
    case "open_latch":
      return "Unlatch a door";
  }
}

function drawStep(pen: Pen, { action, key }: WalkthroughStep): void {
  if (action === "enter" || action === "leave")
    drawStairs(pen, action === "enter" ? "entrance" : "exit");
  else if (action === "take_key" || action === "cross_terrain")
    drawMarker(pen, { kind: "key", tag: key ?? "" });
  else drawDoor(pen, { secret: false, key });
}

function Walkthrough({ level, viewport }: { level: Level; viewport: Viewport }) {
  if (level.steps.length === 0) return null;
  return (
    <section aria-label="Walkthrough">
      <h2>Walkthrough</h2>
      <ol class="rows">
        {level.steps.map((step, index) => (
          <li>
            <button title="Show on the map" onClick={() => viewport.visit([step.x, step.y])}>
              <small>{index + 1}</small>
              <Glyph draw={(pen) => drawStep(pen, step)} />
              <span>{stepText(step)}</span>
              <data title="Steps so far">{step.distance.toLocaleString("en")}</data>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function legendOf({ doors, markers, props, terrains, terrainGrid }: Level) {
  const rows = new Map<string, { count: number; draw: (pen: Pen) => void }>();
  const tally = (name: string, draw: (pen: Pen) => void, count = 1) =>
    rows.set(labelOf(name), { count: count + (rows.get(labelOf(name))?.count ?? 0), draw });
  // A wide door counts once.
  for (const door of new Map(doors.map((door) => [door.group ?? door, door])).values()) {
    const { key, secret, one_way: way } = door;
    if (way) tally("one-way door", (pen) => drawOneWay(pen, "east"));
    if (way && key === null) continue;
    tally(key !== null ? `${key} lock` : secret ? "secret door" : "door", (pen) =>
      drawDoor(pen, door),
    );
  }
  for (const marker of markers) {
    const { kind, tag } = marker;
    tally(kind === "key" ? `${tag} key` : tag || kind, (pen) => drawMarker(pen, marker));
  }
  for (const prop of props) tally(prop.kind, (pen) => drawProp(pen, { ...prop, w: 1, h: 1 }));
  const areas = terrains.map(() => 0);
  for (const index of terrainGrid ?? []) if (index >= 0) areas[index]!++;
  terrains.forEach((terrain, index) => {
    const fill = (pen: Pen) =>
      Object.assign(pen, { fillStyle: cssColor(terrainShade(terrain)) }).fillRect(-0.5, -0.5, 1, 1);
    if (areas[index]) tally(terrain.name, fill, areas[index]);
  });
  return [...rows].sort(([a], [b]) => a.localeCompare(b));
}

function Legend({ level }: { level: Level }) {
  const rows = useMemo(() => legendOf(level), [level.id]);
  if (rows.length === 0) return null;
  return (
    <section aria-label="Contents">
      <h2>Contents</h2>
      <ul class="rows">
        {rows.map(([name, { count, draw }]) => (
          <li>
            <div>
              <Glyph draw={draw} />
              <span>{name}</span>
              <data>{count.toLocaleString("en")}</data>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Statistics({ level, schema }: { level: Level; schema?: Schema }) {
  return (
    <section aria-label="Statistics">
      <h2>Statistics</h2>
      <dl class="rows">
        {Object.entries(level.stats as Record<string, number | string>).map(([name, value]) => (
          <div title={schema?.properties?.[name]?.description}>
            <dt>{labelOf(name)}</dt>
            <dd>{value.toLocaleString("en", { maximumFractionDigits: 4 })}</dd>
          </div>
        ))}
        <div title="The same on every platform, and in every language.">
          <dt>Checksum</dt>
          <dd>
            <code id="checksum">{level.checksum}</code>
          </dd>
        </div>
      </dl>
    </section>
  );
}

export function DetailsPanel({ studio, viewport }: { studio: Studio; viewport: Viewport }) {
  const level = viewport.shownLevel.value;
  return (
    <aside class="panel details" aria-label="Details">
      {level && (
        <>
          <Verdict level={level} />
          <Walkthrough level={level} viewport={viewport} />
          <Legend level={level} />
          <Statistics level={level} schema={studio.catalogue.mapSchema.properties?.stats} />
        </>
      )}
    </aside>
  );
}
