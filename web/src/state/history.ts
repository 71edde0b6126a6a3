// The game, and the way back through it. A new or edited puzzle is a step too, so nothing is lost by one.

import { computed, signal } from "@preact/signals";
import type { Look } from "../library/game";
import { lookAt } from "../library/game";
import { messageOf } from "../library/notes";
import type { Game } from "../library/types";

export interface Moment {
  game: Game;
  look: Look;
}

const MOST_UNDOS = 500;

const history = signal<{ moments: readonly Moment[]; index: number }>({ moments: [], index: -1 });

/** Something to tell the user until the next change. */
export const notice = signal<readonly string[]>([]);

export const present = computed<Moment | undefined>(() => history.value.moments[history.value.index]);
export const canUndo = computed<boolean>(() => history.value.index > 0);
export const canRedo = computed<boolean>(() => history.value.index < history.value.moments.length - 1);

/**
 * Takes the game if the library does, and else shows its reason. With `amends`, it takes the place of the last change,
 * as a drag or a second digit should.
 */
export function change(game: Game, amends = false): boolean {
  if (JSON.stringify(game) === JSON.stringify(present.value?.game)) return false;
  try {
    const { moments, index } = history.value;
    const kept = moments.slice(0, amends ? index : index + 1).slice(-MOST_UNDOS);
    history.value = { moments: [...kept, { game, look: lookAt(game) }], index: kept.length };
    notice.value = [];
    return true;
  } catch (error) {
    notice.value = [messageOf(error)];
    return false;
  }
}

export function isValid(game: Game): boolean {
  try {
    return Boolean(lookAt(game));
  } catch {
    return false;
  }
}

export function undo(): void {
  if (canUndo.value) history.value = { ...history.value, index: history.value.index - 1 };
}

export function redo(): void {
  if (canRedo.value) history.value = { ...history.value, index: history.value.index + 1 };
}
