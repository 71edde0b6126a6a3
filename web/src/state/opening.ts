// Putting a puzzle that was read on the board, without losing any work on it.

import type { Found } from "../library/jobs/files";
import type { Game } from "../library/types";
import { hasWork, isEqual, isSamePuzzle } from "./edits";
import { type Action, notice } from "./notice";
import { begin, onBoard, resume } from "./present";
import { allKept, discard, type Kept } from "./saved";
import { type Brought, bring, closeDialog, showView } from "./screen";

/** Each reading that the library offers and that works, as a button. */
export function readings({ choices }: Found, { source }: Brought): Action[] {
  return choices.map(({ label, insisted }) => ({ label, run: () => bring({ source, insisted }) }));
}

/** The game on the same puzzle that is on the board, or else the latest saved one. */
export function earlierGame(game: Game): Kept | undefined {
  return [onBoard.value, ...allKept()].find((kept) => kept && isSamePuzzle(kept.game, game));
}

/** Whether the player must say which work to go on with. */
export function isRival(game: Game, earlier: Kept | undefined): earlier is Kept {
  const work = ({ entries, marks }: Game): unknown => [entries, marks];
  return earlier !== undefined && hasWork(game) && !isEqual(work(game), work(earlier.game));
}

/** Goes on with the `earlier` game, or without one begins a new one. */
export function take(game: Game, earlier: Kept | undefined, found: Found, brought: Brought): void {
  if (earlier) resume(earlier);
  else begin(game);
  closeDialog();
  const taken = earlier ? undefined : onBoard.value;
  // A reading that the player turns down is no game of theirs.
  const others = readings(found, brought).map(({ label, run }) => ({
    label,
    run: (): void => {
      if (taken) discard(taken);
      run();
    },
  }));
  const mend = { label: "Mend it in Set", run: () => showView("Set") };
  const [text, ...details] = [found.standing, ...found.notes].filter((line) => line !== undefined);
  notice.value = text
    ? { text, actions: found.standing ? [...others, mend] : others, detail: details.join("\n") }
    : null;
}
