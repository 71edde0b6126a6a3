import type { JSX } from "preact";
import { Correcting } from "./correct/Correcting";
import { BookDialog } from "./dialogs/BookDialog";
import { CompareDialog } from "./dialogs/CompareDialog";
import { MyPuzzlesDialog } from "./dialogs/MyPuzzlesDialog";
import { NewDialog } from "./dialogs/NewDialog";
import { OpenDialog } from "./dialogs/OpenDialog";
import { RulesDialog } from "./dialogs/RulesDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import type { Game } from "./library/types";
import { Toolbar } from "./parts/Toolbar";
import { Play } from "./play/Play";
import { Setting } from "./set/Setting";
import { type Moment, onBoard, present } from "./state/present";
import { dialog, showDialog, showView, VIEWS, view } from "./state/screen";
import { Watch } from "./watch/Watch";

/** A view has its own dialogs too. */
function OpenedDialog({ game, look }: Moment): JSX.Element | null {
  switch (dialog.value?.name) {
    case "New":
      return <NewDialog game={game} />;
    case "Open":
      return <OpenDialog game={game} brought={dialog.value.brought} />;
    case "Compare":
      return <CompareDialog game={game} />;
    case "My puzzles":
      return <MyPuzzlesDialog brought={dialog.value.brought} />;
    case "Share":
      return <ShareDialog game={game} />;
    case "Book":
      return <BookDialog />;
    case "Rules":
      return <RulesDialog game={game} look={look} />;
    default:
      return null;
  }
}

/** Whether its pencil marks need all the room that a small screen has. */
function isCrowded({ puzzle }: Game): boolean {
  return puzzle.kind === "skyscrapers" && puzzle.size >= 7;
}

export function App(): JSX.Element | null {
  const moment = present.value;
  const kept = onBoard.value;
  const shown = view.value;
  if (!moment || !kept) return null;
  const View = { Play, Set: Setting, Watch, Correct: Correcting }[shown];
  return (
    <>
      <header>
        <h1>skyqueen</h1>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <button
              type="button"
              key={name}
              aria-current={name === shown}
              disabled={moment.look.unfinished !== null && name !== "Set"}
              onClick={() => showView(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <div class="files">
          {(["New", "Open", "My puzzles"] as const).map((name) => (
            <button type="button" key={name} onClick={() => showDialog(name)}>
              {name}
            </button>
          ))}
        </div>
      </header>
      <main class={`${shown.toLowerCase()} ${isCrowded(moment.game) ? "crowded" : ""}`}>
        <Toolbar kept={kept} look={moment.look} />
        {/* Another game starts with its cursor in the corner. */}
        <View key={kept.id} {...moment} />
      </main>
      <OpenedDialog {...moment} />
    </>
  );
}
