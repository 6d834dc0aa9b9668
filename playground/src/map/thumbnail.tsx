import { useEffect, useRef, useState } from "preact/hooks";
import type { Thumbnail } from "../engine/engine";
import { problemOf, type Order } from "../engine/level";
import type { Studio } from "../studio";

/** The orders' thumbnails so far, in order. One that failed is its error's message. */
export function useThumbnails(
  { engine }: Studio,
  queue: string,
  orders: Order[],
): (Thumbnail | string)[] {
  const [made, setMade] = useState<(Thumbnail | string)[]>([]);
  useEffect(() => {
    let wanted = true;
    setMade([]);
    void (async () => {
      for (const order of orders) {
        const next = await engine
          .thumbnail(queue, order)
          .catch((error: unknown) => problemOf(error).message);
        if (!wanted) return;
        setMade((earlier) => [...earlier, next]);
      }
    })();
    return () => {
      wanted = false;
      void engine.cancel(queue);
    };
  }, [JSON.stringify(orders)]);
  return made;
}

export function ThumbnailView({ thumbnail }: { thumbnail?: Thumbnail | string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const image = typeof thumbnail === "object" ? thumbnail.image : undefined;
  useEffect(() => {
    if (image) canvas.current!.getContext("2d")!.putImageData(image, 0, 0);
  }, [image]);
  return (
    <span class="thumbnail" aria-hidden="true">
      {image && <canvas ref={canvas} width={image.width} height={image.height} />}
    </span>
  );
}
