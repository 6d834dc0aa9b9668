import { wrap, type Remote } from "comlink";
import type { Engine } from "./engine";
import EngineWorker from "./worker?worker";

export function connect(): Promise<Remote<Engine>> {
  const worker = new EngineWorker();
  return new Promise<MessagePort>((resolve, reject) => {
    worker.onerror = () => reject(new Error("its worker did not load"));
    worker.onmessage = ({ data }: MessageEvent<MessagePort | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
  }).then((port) => wrap<Engine>(port));
}
