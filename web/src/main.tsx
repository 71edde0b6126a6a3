import { render } from "preact";
import { App } from "./App";
import { messageOf } from "./library/notes";
import { loadLibrary } from "./library/workers";
import { offerOffline } from "./state/offline";
import { listenEverywhere } from "./state/shortcuts";
import { start } from "./state/start";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/dialogs.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/correct.css";
import "./styles/formula.css";

const page = document.getElementById("page") ?? document.body;

loadLibrary()
  .then(start)
  .then(() => {
    listenEverywhere();
    render(<App />, page);
    offerOffline();
  })
  .catch((error: unknown) => {
    page.textContent = `This page needs a recent browser with WebAssembly. It stopped with: ${messageOf(error)}`;
  });
