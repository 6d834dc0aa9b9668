import { wrap, type Remote } from "comlink";
import type { Engine } from "./engine";

export function connect(): Promise<Remote<Engine>> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<MessagePort>((resolve, reject) => {
    worker.onerror = () => reject(new Error("its worker did not load"));
    worker.onmessage = ({ data }: MessageEvent<MessagePort | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
  }).then((port) => wrap<Engine>(port));
}
