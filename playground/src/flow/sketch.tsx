import type { Signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import type { Point } from "undercroft";
import type { Problem } from "../engine/level";
import { tapPixels } from "../map/gestures";
import { keyColor } from "../map/palette";
import { isBlamed, type Flow, type FlowLink, type Part, type Spots } from "./graph";

const [halfWidth, halfHeight] = [42, 16];

export interface SketchProps {
  flow: Flow;
  spots: Spots;
  problem?: Problem;
  selected?: Part;
  /** The id of the room that is pointed at, here or on the map. */
  lit: Signal<string | undefined>;
  onSelect: (part: Part | undefined) => void;
  onMove: (id: string, to: Point) => void;
  /** To a room, or to a new one at a spot. */
  onLink: (from: string, to: string | Point) => void;
}

interface Drag {
  id: string;
  links: boolean;
  start: Point;
  /** Absent while it may still be a tap. */
  at?: Point;
}

function viewBoxOf(spots: Spots): string {
  const [xs, ys] = [0, 1].map((axis) => Object.values(spots).map((spot) => spot[axis]!));
  const span = (all: number[], margin: number, least: number) => {
    const [low, high] = all.length > 0 ? [Math.min(...all), Math.max(...all)] : [0, 0];
    const size = Math.max(high - low + 2 * margin, least);
    return [(low + high - size) / 2, size];
  };
  const [[x, width], [y, height]] = [span(xs!, 90, 560), span(ys!, 50, 260)];
  return `${x} ${y} ${width} ${height}`;
}

/** Links between the same two rooms bow apart. */
function curveOf({ links }: Flow, spots: Spots, index: number) {
  const { from = "", to = "" } = links[index]!;
  const [a, b] = [spots[from], spots[to]];
  if (!a || !b) return undefined;
  const pair = (link: FlowLink) => JSON.stringify([link.from, link.to].sort());
  const rank = links.slice(0, index).filter((link) => pair(link) === pair(links[index]!)).length;
  const angle = Math.atan2(b[1] - a[1], b[0] - a[0]);
  const isLoop = from === to;
  const bow = isLoop
    ? -40 - 20 * rank
    : Math.ceil(rank / 2) * (rank % 2 ? 28 : -28) * (from < to ? 1 : -1);
  const middle = [
    (a[0] + b[0]) / 2 - bow * Math.sin(angle),
    (a[1] + b[1]) / 2 + bow * Math.cos(angle),
  ];
  const pull = middle.map((value, axis) => 2 * value - (a[axis]! + b[axis]!) / 2);
  const [start, end] = isLoop ? [-25, 25].map((dx) => [a[0] + dx, a[1]]) : [a, b];
  return {
    path: `M${String(start)}Q${String(pull)} ${String(end)}`,
    middle: `translate(${String(middle)}) rotate(${(angle * 180) / Math.PI})`,
  };
}

export function Sketch({ flow, problem, selected, lit, ...props }: SketchProps) {
  const element = useRef<SVGSVGElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const spots = drag?.at && !drag.links ? { ...props.spots, [drag.id]: drag.at } : props.spots;

  const spotOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      element.current!.getScreenCTM()!.inverse(),
    );
    return [Math.round(x), Math.round(y)];
  };
  const roomAt = ([x, y]: Point) =>
    Object.entries(props.spots).find(
      ([, spot]) =>
        Math.abs(spot[0] - x) <= halfWidth + 8 && Math.abs(spot[1] - y) <= halfHeight + 8,
    )?.[0];
  const grab = (id: string, links: boolean) => (event: PointerEvent) => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ id, links, start: [event.clientX, event.clientY] });
  };
  const moved = (event: PointerEvent) =>
    drag &&
    (drag.at ||
      Math.hypot(event.clientX - drag.start[0], event.clientY - drag.start[1]) > tapPixels);
  const drop = (event: PointerEvent) => {
    setDrag(undefined);
    if (!drag || !moved(event)) return;
    const [at, target] = [spotOf(event), roomAt(spotOf(event))];
    if (target !== undefined && target !== drag.id) props.onLink(drag.id, target);
    else if (!drag.links) props.onMove(drag.id, at);
    else if (target === undefined) props.onLink(drag.id, at);
  };
  const behaviourOf = (part: Part, label: string) => ({
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    "aria-pressed": selected?.list === part.list && selected.index === part.index,
    "data-blamed": isBlamed(flow, part, problem),
    onPointerDown: () => props.onSelect(part),
    onKeyDown: ({ key }: KeyboardEvent) => ["Enter", " "].includes(key) && props.onSelect(part),
  });

  return (
    <svg
      ref={element}
      class="sketch"
      viewBox={viewBoxOf(props.spots)}
      onPointerDown={({ target }) => target === element.current && props.onSelect(undefined)}
      onPointerMove={(event) => moved(event) && setDrag({ ...drag!, at: spotOf(event) })}
      onPointerUp={drop}
      onPointerCancel={() => setDrag(undefined)}
    >
      {flow.links.map((link, index) => {
        const curve = curveOf(flow, spots, index);
        if (!curve) return null;
        const label = `Link from ${link.from} to ${link.to}`;
        return (
          <g
            class="link"
            data-secret={link.secret === true}
            {...behaviourOf({ list: "links", index }, label)}
          >
            <path class="reach" d={curve.path} />
            <path class="line" d={curve.path} />
            <g transform={curve.middle}>
              <circle class="reach" r={4} />
              {link.lock && (
                <rect x={-12} y={-7} width={12} height={14} rx={2} fill={keyColor(link.lock)} />
              )}
              {(link.one_way || link.latch) && <path class="arrow" d="M2-7L14 0L2 7Z" />}
            </g>
          </g>
        );
      })}
      {drag?.links && drag.at && (
        <path class="line" d={`M${String(spots[drag.id])}L${String(drag.at)}`} />
      )}
      {flow.rooms.map(({ id = "", role, keys = [] }, index) => (
        <g
          class="room"
          transform={`translate(${String(spots[id])})`}
          data-role={role}
          data-lit={lit.value === id}
          onPointerEnter={() => (lit.value = id)}
          onPointerLeave={() => (lit.value = undefined)}
          {...behaviourOf({ list: "rooms", index }, `Room ${id}`)}
        >
          <title>{id}</title>
          <rect
            x={-halfWidth}
            y={-halfHeight}
            width={2 * halfWidth}
            height={2 * halfHeight}
            rx={7}
            onPointerDown={grab(id, false)}
          />
          <text>{id.length > 11 ? `${id.slice(0, 10)}…` : id}</text>
          {keys.map((tag, place) => (
            <circle class="key" cx={12 * place - 32} cy={-halfHeight} r={5} fill={keyColor(tag)} />
          ))}
          <circle class="handle" cx={halfWidth} r={6} onPointerDown={grab(id, true)} />
        </g>
      ))}
    </svg>
  );
}
