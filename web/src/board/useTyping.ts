// Typing numbers, which may have more than one digit.

import { useRef } from "preact/hooks";
import type { Position } from "skyqueen";
import { isValid } from "../library/game";
import type { Game } from "../library/types";
import { EMPTY, PARK } from "../library/types";
import { isSame } from "../state/edits";
import { change, present } from "../state/present";

/** In milliseconds. A digit that comes later than this starts a new number. */
const PAUSE = 1500;

type Edit = (game: Game, value: number) => Game;

/** With Shift, or on some layouts without, only the key's place says which digit it has. */
export function digitOf({ key, code }: KeyboardEvent): string {
  return /^\d$/.test(key) ? key : (/^Digit(\d)$/.exec(code)?.[1] ?? key);
}

export interface Target {
  at: Position;
  /** Digits of two kinds never make one number. */
  kind: "height" | "mark" | "sum";
  edit: Edit;
}

interface Typed extends Omit<Target, "edit"> {
  digits: string;
  time: number;
  before: Game;
  after?: Game;
}

/**
 * The function returns whether the key meant anything. A second digit that makes too large a height is a correction,
 * but in a sum it is meant, and so is refused.
 */
export function useTyping(commit = change): (key: string, target: Target) => boolean {
  const last = useRef<Typed | null>(null);
  return (key, { at, kind, edit }) => {
    const game = present.value?.game;
    const earlier = last.current;
    const time = performance.now();
    const value = /^\d$/.test(key) ? Number(key) : { p: PARK, P: PARK, Backspace: EMPTY, Delete: EMPTY }[key];
    if (!game || value === undefined) return false;
    const isSameTarget = earlier?.kind === kind && isSame(earlier.at, at);
    const goesOn = isSameTarget && earlier.after === game && time - earlier.time < PAUSE;
    const digits = goesOn ? earlier.digits + key : "";
    const longer = goesOn && /^[1-9]\d+$/.test(digits) && edit(earlier.before, Number(digits));
    if (longer && isValid(longer)) {
      commit(longer, earlier.before !== game);
      last.current = { ...earlier, digits, time, after: present.value?.game };
    } else if (longer && kind === "sum") {
      commit(longer);
      last.current = null;
    } else {
      commit(edit(game, value));
      last.current = { digits: key, at, kind, time, before: game, after: present.value?.game };
    }
    return true;
  };
}
