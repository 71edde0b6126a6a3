// Putting a puzzle that was read on the board, without losing any work on it.

import type { Found } from "../library/jobs/files";
import type { Game } from "../library/types";
import { hasWork, isEqual, isSamePuzzle } from "./edits";
import { type Action, notice } from "./notice";
import { keepOriginal } from "./original";
import { begin, onBoard, resume } from "./present";
import { allKept, discard, type Kept } from "./saved";
import { type Brought, bring, closeDialog, showDialog, showView } from "./screen";

/** Each reading that the library offers and that works, as a button. */
export function readings({ choices }: Found, { source }: Brought): Action[] {
  return choices.map(({ label, options }) => ({ label, run: () => bring({ source, insisted: options }) }));
}

/** The game on the same puzzle that is on the board, or else the latest saved one. Work yields to no empty game. */
export function earlierGame(game: Game): Kept | undefined {
  const counts = (other: Game): boolean => isSamePuzzle(other, game) && (hasWork(other) || !hasWork(game));
  return [onBoard.value, ...allKept()].find((kept) => kept && counts(kept.game));
}

function hasSameWork(one: Game, other: Game): boolean {
  return isEqual([one.entries, one.marks], [other.entries, other.marks]);
}

/** Whether the player must say which work to go on with. */
export function isRival(game: Game, earlier: Kept | undefined): earlier is Kept {
  return earlier !== undefined && hasWork(game) && !hasSameWork(game, earlier.game);
}

/** Goes on with the `earlier` game, or without one begins a new one. */
export function take(game: Game, earlier: Kept | undefined, found: Found, brought: Brought): void {
  if (earlier) resume(earlier);
  else begin(game);
  closeDialog();
  const shown = onBoard.value;
  // A game that has gone on since can still be held against its picture, but is not what was read from it.
  if (shown && found.straightened) keepOriginal(shown.id, found.straightened, found.notes);
  const isCompared = shown && found.straightened && hasSameWork(game, shown.game);
  if (isCompared) showDialog("Compare");
  // A reading that the player turns down is no game of theirs.
  const others = readings(found, brought).map(({ label, run }) => ({
    label,
    run: (): void => {
      if (shown && !earlier) discard(shown);
      run();
    },
  }));
  const mend = { label: "Mend it in Set", run: () => showView("Set") };
  const [text, ...details] = [found.standing, ...found.notes].filter((line) => line !== undefined);
  notice.value = text
    ? { text, actions: found.standing && !isCompared ? [...others, mend] : others, detail: details.join("\n") }
    : null;
}
