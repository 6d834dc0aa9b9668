import { expose, transferHandlers } from "comlink";
import { load } from "undercroft";
import { Engine } from "./engine";
import { problemOf } from "./level";

// Comlink would keep only an error's message, and the page needs its path too.
transferHandlers.get("throw")!.serialize = (thrown) => [
  { isError: false, value: problemOf((thrown as { value: unknown }).value) },
  [],
];

// The first message to the page is the port to call through, or the reason that there is none.
load().then(
  (uc) => {
    const { port1, port2 } = new MessageChannel();
    expose(new Engine(uc), port1);
    self.postMessage(port2, { transfer: [port2] });
  },
  (error: unknown) => self.postMessage(problemOf(error).message),
);
