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

/**
 * The function returns whether the key meant anything. A second digit that makes too large a height is a correction,
 * but in a sum it is meant, and so is refused.
 */
export function useTyping(isSum = false): (key: string, at: Position, edit: Edit) => boolean {
  const last = useRef<{ digits: string; at: Position; time: number; before: Game; after?: Game } | null>(null);
  return (key, at, edit) => {
    const game = present.value?.game;
    const earlier = last.current;
    const time = performance.now();
    const value = /^\d$/.test(key) ? Number(key) : { p: PARK, P: PARK, Backspace: EMPTY, Delete: EMPTY }[key];
    if (!game || value === undefined) return false;
    const goesOn = earlier && earlier.after === game && isSame(earlier.at, at) && time - earlier.time < PAUSE;
    const digits = goesOn ? earlier.digits + key : "";
    const longer = goesOn && /^[1-9]\d+$/.test(digits) && edit(earlier.before, Number(digits));
    if (longer && isValid(longer)) {
      change(longer, earlier.before !== game);
      last.current = { ...earlier, digits, time, after: present.value?.game };
    } else if (longer && isSum) {
      change(longer);
      last.current = null;
    } else {
      change(edit(game, value));
      last.current = { digits: key, at, time, before: game, after: present.value?.game };
    }
    return true;
  };
}
