import { effect } from "@preact/signals";
import { fragmentOf } from "./recipe/link";
import type { Studio } from "./studio";

/** Changes closer together than this are one step of the browser's history. */
const settleMs = 400;

/** Keeps the address and the map the same, which makes Back an undo. */
export function followAddress(studio: Studio): void {
  let settling: number | undefined;
  /** How many links are being opened. Each is a step of the history already. */
  let arriving = 0;

  const shownFragment = () => {
    const order = studio.level.value?.order;
    return order && fragmentOf(studio.catalogue, order);
  };

  const settle = () => {
    settling = undefined;
    history.replaceState(null, "", shownFragment());
  };

  const arrive = async () => {
    clearTimeout(settling);
    settling = undefined;
    arriving++;
    await studio.openLink(location.hash);
    if (--arriving === 0) settle();
  };

  effect(() => {
    const fragment = shownFragment();
    if (!fragment || arriving > 0) return;
    if (settling === undefined) {
      if (fragment === location.hash) return;
      history.pushState(null, "", fragment);
    }
    // Browsers limit how often the address may change, so a drag writes its first and last values.
    clearTimeout(settling);
    settling = setTimeout(settle, settleMs);
  });

  addEventListener("hashchange", () => void arrive());
  void arrive();
}
