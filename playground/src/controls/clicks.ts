/** The second half of a double click does nothing, if the first put another control under it. */
export function guardDoubleClicks(): void {
  const controlAt = ({ target }: MouseEvent) =>
    (target as Element).closest("button, input, select, textarea, label, svg, canvas");
  let first: Element | null = null;
  let isStray = false;
  const guard = (event: MouseEvent) => {
    if (event.type === "mousedown") {
      const control = controlAt(event)?.closest("button") ?? controlAt(event);
      if (event.detail === 1) first = control;
      isStray = event.detail > 1 && control !== first;
    }
    if (!isStray || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const name of ["mousedown", "click"] as const) addEventListener(name, guard, true);
}
