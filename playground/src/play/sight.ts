import type { Point } from "undercroft";

/** Whether no tile strictly between the two is opaque. A line may slip past a corner. */
function inSight(
  [x0, y0]: Point,
  dx: number,
  dy: number,
  opaque: (x: number, y: number) => boolean,
) {
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const clear = (lean: number) => {
    for (let step = 1; step < steps; step++) {
      const along = (delta: number) => Math.round((delta * step) / steps + lean);
      if (opaque(x0 + along(dx), y0 + along(dy))) return false;
    }
    return true;
  };
  return clear(0.2) || clear(-0.2);
}

/** Calls `see` for each point within `radius` that `eye` can see, on the map or not. */
export function look(
  eye: Point,
  radius: number,
  opaque: (x: number, y: number) => boolean,
  see: (x: number, y: number) => void,
): void {
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const near = dx * dx + dy * dy <= radius * (radius + 1);
      if (near && inSight(eye, dx, dy, opaque)) see(eye[0] + dx, eye[1] + dy);
    }
  }
}
