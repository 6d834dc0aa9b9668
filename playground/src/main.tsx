import "@fontsource-variable/inter/wght.css";
import "@fontsource/cinzel/latin-600.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialogs.css";
import "./styles/frame.css";
import "./styles/stage.css";

import { render } from "preact";
import { followAddress } from "./address";
import { App } from "./app";
import { problemOf } from "./engine/level";
import { Studio } from "./studio";

const root = document.getElementById("app")!;

Studio.start().then(
  (studio) => {
    followAddress(studio);
    render(<App studio={studio} />, root);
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
