import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../engine/level";
import type { Json, JsonObject, Path } from "../recipe/json";
import { layoutOf } from "../recipe/layouts";
import type { Schema } from "../recipe/schema";
import { withoutPath } from "../recipe/wording";
import type { Studio } from "../studio";

export interface Form {
  /** `changed` is the control that the user touched, if that is inside `path`. */
  set: (path: Path, value: Json | undefined, changed?: Path) => void;
  problem?: Problem;
  /** The layout's, which serves all its drawn rooms. */
  sharedLegend?: JsonObject;
}

export function formOf(studio: Studio): Form {
  return {
    set: (...change) => studio.set(...change),
    problem: studio.problem.value,
    sharedLegend: layoutOf(studio.draft.value.recipe).legend as JsonObject | undefined,
  };
}

/** One value of a form. */
export interface Slot {
  form: Form;
  path: Path;
  schema: Schema;
  value: Json | undefined;
}

export function problemWithin({ form, path }: Slot): boolean {
  return `${form.problem?.path}.`.startsWith(`${path.join(".")}.`);
}

/** The error about this value or, if `parts`, about anything inside it. */
export function ProblemNote({ slot, parts = false }: { slot: Slot; parts?: boolean }) {
  const { problem } = slot.form;
  const mine = parts ? problemWithin(slot) : problem?.path === slot.path.join(".");
  if (!problem || !mine) return null;
  return (
    <p class="problem" role="alert">
      {withoutPath(problem)}
    </p>
  );
}

interface FoldProps {
  slot: Slot;
  title: string;
  detail?: string;
  startsOpen?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A part that folds away, and opens by itself to show an error. */
export function Fold({ slot, title, detail, startsOpen = false, actions, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen);
  const troubled = problemWithin(slot);
  useEffect(() => {
    if (troubled) setOpen(true);
  }, [troubled]);
  return (
    <div class="fold" role="group" aria-label={title}>
      <div class="fold-head">
        <button class="fold-title" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight size={15} />
          <span>{title}</span>
          {detail && <small aria-hidden="true">{detail}</small>}
        </button>
        {actions}
      </div>
      {open && <div class="fold-body">{children}</div>}
    </div>
  );
}
