import "@fontsource-variable/inter/wght.css";
import "@fontsource/cinzel/latin-600.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialogs.css";
import "./styles/editors.css";
import "./styles/frame.css";
import "./styles/stage.css";

import { render } from "preact";
import { App } from "./app";
import { guardDoubleClicks } from "./controls/clicks";
import { Address } from "./document/address";
import { problemOf } from "./engine/level";
import { Studio } from "./studio";

const root = document.getElementById("app")!;

Studio.start().then(
  async (studio) => {
    const address = new Address(studio);
    await address.follow();
    guardDoubleClicks();
    render(<App studio={studio} address={address} />, root);
  },
  (error: unknown) => {
    render(
      <p class="empty" role="alert">
        The playground could not start: {problemOf(error).message}
      </p>,
      root,
    );
  },
);
