import type { JSX } from "preact";
import { BookDialog } from "./dialogs/BookDialog";
import { NewDialog } from "./dialogs/NewDialog";
import { OpenDialog } from "./dialogs/OpenDialog";
import { RulesDialog } from "./dialogs/RulesDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import { Said } from "./parts/Said";
import { Toolbar } from "./parts/Toolbar";
import { Play } from "./play/Play";
import { Setting } from "./set/Setting";
import { type Moment, notice, present } from "./state/history";
import { dialog, VIEWS, view } from "./state/screen";
import { isSaved } from "./state/start";
import { Watch } from "./watch/Watch";

function OpenedDialog({ game, look }: Moment): JSX.Element | null {
  switch (dialog.value?.name) {
    case "New":
      return <NewDialog game={game} />;
    case "Open":
      return <OpenDialog game={game} brought={dialog.value.brought} />;
    case "Share":
      return <ShareDialog game={game} />;
    case "Book":
      return <BookDialog game={game} />;
    case "Rules":
      return <RulesDialog game={game} look={look} />;
    default:
      return null;
  }
}

export function App(): JSX.Element | null {
  const moment = present.value;
  if (!moment) return null;
  const isUnfinished = moment.look.unfinished !== null;
  const shown = view.value;
  const View = { Play, Set: Setting, Watch }[shown];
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
              disabled={isUnfinished && name !== shown}
              onClick={() => {
                view.value = name;
              }}
            >
              {name}
            </button>
          ))}
        </nav>
        <div class="files">
          {(["New", "Open", "Share"] as const).map((name) => (
            <button
              type="button"
              key={name}
              disabled={isUnfinished && name === "Share"}
              onClick={() => {
                dialog.value = { name };
              }}
            >
              {name}
            </button>
          ))}
        </div>
      </header>
      <main class={shown.toLowerCase()}>
        <Toolbar game={moment.game} />
        {/* A board of another shape starts with its cursor in the corner. */}
        <View key={`${moment.game.puzzle.kind} ${moment.game.puzzle.size}`} {...moment} />
        <div role="status" class="notices">
          {notice.value.length > 0 && (
            <div class="card">
              <Said text={notice.value.join("\n")} />
            </div>
          )}
          {!isSaved.value && <p class="aside">This browser is not saving your work.</p>}
        </div>
      </main>
      <OpenedDialog {...moment} />
    </>
  );
}
