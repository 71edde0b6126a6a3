// Playing either kind of queens: queens and crosses.

import type { Position } from "skyqueen";
import { CROSS, EMPTY, QUEEN } from "../library/types";
import { keepFocus } from "../parts/Keypad";
import { cellOf, withCrosses, withEntry, withoutCrosses } from "../state/edits";
import { change, type Moment, present } from "../state/history";
import type { Moves } from "./useHeights";

export const QUEEN_KEYS: Record<string, number> = {
  q: QUEEN,
  Q: QUEEN,
  x: CROSS,
  X: CROSS,
  Backspace: EMPTY,
  Delete: EMPTY,
};

/** What a tap makes of a cell. */
export function following(value: number, crossFirst: boolean): number {
  const order = crossFirst ? [EMPTY, CROSS, QUEEN] : [EMPTY, QUEEN, CROSS];
  return order[order.indexOf(value) + 1] ?? EMPTY;
}

export function queenMoves({ game, look }: Moment, cursor: Position): Moves {
  // With regions, most taps are crosses.
  const crossFirst = look.regions.length > 0;
  const moves: Moves["moves"] = {
    onPress: (at) => change(withEntry(game, at, following(cellOf(game.entries, at) ?? EMPTY, crossFirst))),
    // A drag may pass several cells before the board is drawn again.
    onDrag: (at, amends) => change(withCrosses(present.value?.game ?? game, [at]), amends),
    onKey: (key) => {
      const value = QUEEN_KEYS[key];
      if (value !== undefined) change(withEntry(game, cursor, value));
      return value !== undefined;
    },
  };
  const tools = (
    <>
      <p class="aside">
        {crossFirst ? "Tap once for a cross and twice for a queen." : "Tap once for a queen and twice for a cross."}{" "}
        Drag to cross cells out.
      </p>
      <div class="row">
        <button type="button" onMouseDown={keepFocus} onClick={() => change(withCrosses(game, look.board.attacked))}>
          Cross out attacked
        </button>
        <button type="button" onMouseDown={keepFocus} onClick={() => change(withoutCrosses(game))}>
          Clear crosses
        </button>
      </div>
    </>
  );
  return { moves, tools };
}
