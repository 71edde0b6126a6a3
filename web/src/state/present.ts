// The game on the board. Every change of it is shown to the library and then saved.

import { computed, signal } from "@preact/signals";
import { attempt } from "../library/attempt";
import { type Look, lookAt } from "../library/game";
import { messageOf } from "../library/notes";
import type { Game } from "../library/types";
import { hasWork, isEqual, isSameBoard } from "./edits";
import { extended, type History, redone, undone } from "./history";
import { notice } from "./notice";
import { fresh, newId } from "./record";
import { allKept, type Kept, keep, keepSeconds, latest, secondsOf } from "./saved";
import { view } from "./screen";
import * as storage from "./storage";

export interface Moment {
  game: Game;
  look: Look;
}

/** Each tab comes back to its own game, and a new tab to the last that any had. */
const OPEN = "skyqueen:open";

export const onBoard = signal<Kept | undefined>(undefined);

export const present = computed<Moment | undefined>(() => {
  const game = onBoard.value?.game;
  return game && { game, look: lookAt(game) };
});

function show(kept: Kept): void {
  onBoard.value = kept;
  notice.value = null;
  storage.write(OPEN, kept.key);
  attempt(() => sessionStorage.setItem(OPEN, kept.key));
}

export function resume(kept: Kept): void {
  show(latest(kept.key) ?? kept);
  if (kept.isOwn && !hasWork(kept.game)) view.value = "Set";
  else if (view.value !== "Watch") view.value = "Play";
}

export function begin(game: Game, isOwn = false): void {
  resume(keep({ ...fresh(game, isOwn), wasSolved: lookAt(game).isSolved }));
}

export function restore(): void {
  const key = attempt(() => sessionStorage.getItem(OPEN)) ?? storage.read(OPEN);
  const kept = (typeof key === "string" && latest(key)) || allKept()[0];
  if (kept) resume(kept);
}

/** Takes over what another tab has made of this game. */
export function catchUp(): void {
  const later = onBoard.value && latest(onBoard.value.key);
  if (later && later.key !== onBoard.value?.key) show(later);
}

/** Takes the step if the library takes its game, and else shows the reason. */
function go(step: (history: History) => History): boolean {
  const kept = onBoard.value;
  if (!kept) return false;
  try {
    const next = step(kept);
    const wasSolved = lookAt(next.game).isSolved || (kept.wasSolved && isSameBoard(next.game, kept.game));
    const isOwn = kept.isOwn || !isEqual(next.game.puzzle, kept.game.puzzle);
    const wasOvertaken = (latest(kept.key) ?? kept).key !== kept.key;
    const id = wasOvertaken ? newId() : kept.id;
    if (wasOvertaken) keepSeconds(id, secondsOf(kept.id));
    show(keep({ ...next, id, changed: Date.now(), isOwn, wasSolved }, kept.key));
    storage.askToPersist();
    if (wasOvertaken) notice.value = { text: "Another tab has also played this puzzle. My puzzles has both games." };
    return true;
  } catch (error) {
    notice.value = { text: messageOf(error) };
    return false;
  }
}

/** With `amends`, it takes the place of the last change, as a drag or a second digit should. */
export function change(game: Game, amends = false): boolean {
  return !isEqual(game, onBoard.value?.game) && go((history) => extended(amends ? undone(history) : history, game));
}

/** For a change that takes more away than the player may have meant. */
export function changeAndSay(game: Game, whatItDid: string, detail?: string): void {
  if (change(game)) notice.value = { text: whatItDid, actions: [{ label: "Undo that", run: undo }], detail };
}

/** Set and Watch hide the player's work, so a step that changes only that would pass unseen there. */
function travel(steps: "undos" | "redos", step: (history: History) => History): void {
  const next = onBoard.value?.[steps].at(-1);
  if (next && go(step) && !next.puzzle && view.value !== "Correct") view.value = "Play";
}

export function undo(): void {
  travel("undos", undone);
}

export function redo(): void {
  travel("redos", redone);
}
