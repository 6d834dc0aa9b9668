import { Check, Copy, Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Catalogue, Order } from "../engine/level";
import { commandOf } from "../recipe/command";
import { fragmentOf, hasLink } from "../recipe/link";
import { withoutDefaults } from "../recipe/schema";
import { Dialog } from "./dialog";
import { fileStem, saveFile } from "./save";

interface SnippetProps {
  name: string;
  help: string;
  text: string;
  rows: number;
  children?: ComponentChildren;
}

function Snippet({ name, help, text, rows, children }: SnippetProps) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<"Copied" | "Selected">();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Pages served over plain HTTP have no clipboard, and users may refuse it.
      box.current!.select();
      setOutcome("Selected");
    }
    setTimeout(() => setOutcome(undefined), 2000);
  };
  return (
    <div class="snippet" role="group" aria-labelledby={id}>
      <div>
        <h3 id={id}>{name}</h3>
        <p class="help">{help}</p>
      </div>
      {children}
      <button aria-live="polite" onClick={() => void copy()}>
        {outcome ? <Check size={15} /> : <Copy size={15} />} {outcome ?? "Copy"}
      </button>
      <textarea ref={box} aria-labelledby={id} readOnly rows={rows} value={text} />
    </div>
  );
}

export function ShareDialog({
  catalogue,
  order,
  onClose,
}: {
  catalogue: Catalogue;
  order: Order;
  onClose: () => void;
}) {
  const { recipe, seed } = order;
  const json = JSON.stringify(
    {
      seed: /^-?\d{1,15}$/.test(seed) ? Number(seed) : seed,
      ...withoutDefaults(catalogue.recipeSchema, recipe),
    },
    null,
    2,
  );
  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="dialog-body">
        {hasLink(order) ? (
          <>
            <Snippet
              name="Link"
              help="It opens this very map."
              rows={2}
              text={new URL(fragmentOf(catalogue, order), location.href).href}
            />
            <Snippet
              name="Command line"
              help="It makes the same map, and is quoted for a POSIX shell."
              rows={2}
              text={commandOf(catalogue, order)}
            />
          </>
        ) : (
          <p class="help">This recipe holds a whole map, which is too long for a link.</p>
        )}
        <Snippet
          name="Recipe"
          help="For the program, or the library in any language."
          rows={12}
          text={json}
        >
          <button onClick={() => saveFile(`${fileStem("recipe", order)}.json`, `${json}\n`)}>
            <Download size={15} /> Save
          </button>
        </Snippet>
      </div>
    </Dialog>
  );
}
