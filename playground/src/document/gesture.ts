// Typing one value, or dragging one slider, is a single gesture however long it takes. It ends when
// the browser says that the value is settled.

let open: { target: EventTarget | null } | undefined;
let isInput = false;

const capture = { capture: true };
addEventListener(
  "input",
  ({ target }) => {
    if (open?.target !== target) open = { target };
    isInput = true;
  },
  capture,
);
addEventListener("input", () => (isInput = false));
for (const name of ["change", "focusout"])
  addEventListener(name, () => (open = undefined), capture);

/** The gesture that the event now being handled is part of, if any. */
export function currentGesture(): object | undefined {
  return isInput ? open : undefined;
}
