import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import { lookAt } from "../library/game";
import { titleOf } from "../parts/Toolbar";
import { hasWork } from "../state/edits";
import { onBoard, resume } from "../state/present";
import { allKept, discard, type Kept, latest } from "../state/saved";
import { closeDialog } from "../state/screen";
import { Dialog } from "./Dialog";

/** Each has a picture to draw. */
const AT_A_TIME = 20;

function progressOf({ game, isOwn }: Kept): string {
  if (lookAt(game).isSolved) return "Solved";
  return hasWork(game) ? "In play" : isOwn ? "Being set" : "Not begun";
}

/** A game that is deleted keeps its place until the list is closed, so that no other moves under the finger. */
function Entry({ kept }: { kept: Kept }): JSX.Element {
  const [deleted, setDeleted] = useState<{ undo(): void } | null>(null);
  const title = titleOf(kept.game);
  const isOnBoard = latest(kept.key)?.key === onBoard.value?.key;
  const when = new Date(kept.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const open = (): void => {
    resume(kept);
    closeDialog();
  };
  const toggle = (): void => {
    deleted?.undo();
    setDeleted(deleted ? null : { undo: discard(latest(kept.key) ?? kept) });
  };
  return (
    <li>
      <button type="button" class="entry" disabled={deleted !== null} aria-current={isOnBoard} onClick={open}>
        <Picture game={kept.game} />
        <span>
          <b>{title}</b>
          <span class="aside">
            {deleted ? "Deleted" : `${progressOf(kept)} · ${isOnBoard ? "on the board" : when}`}
          </span>
        </span>
      </button>
      {!isOnBoard && (
        <button type="button" aria-label={`${deleted ? "Undo deleting" : "Delete"} ${title}`} onClick={toggle}>
          {deleted ? "Undo" : "Delete"}
        </button>
      )}
    </li>
  );
}

export function MyPuzzlesDialog(): JSX.Element {
  const [games] = useState(() => allKept());
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <Dialog title="My puzzles">
      <ul class="mine">
        {games.slice(0, shown).map((kept) => (
          <Entry key={kept.key} kept={kept} />
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
          Show older ones
        </button>
      )}
      <p class="aside">They are kept in this browser alone. To keep one elsewhere, export it as JSON under Share.</p>
    </Dialog>
  );
}
