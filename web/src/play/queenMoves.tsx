// Playing either kind of queens: queens and crosses.

import type { Grid, Position } from "skyqueen";
import { CROSS, EMPTY, QUEEN } from "../library/types";
import { cellOf, withCrosses, withEntry, withoutCrosses } from "../state/edits";
import { change, changeAndSay, type Moment, present } from "../state/present";
import { crossesWithQueens } from "../state/settings";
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

/** The crosses that come with a queen are only drawn, so that they also go with her. */
export function shownEntries({ game, look }: Moment): Grid {
  return crossesWithQueens.value ? withCrosses(game, look.board.attacked).entries : game.entries;
}

export function queenMoves({ game, look }: Moment, cursor: Position): Moves {
  // With regions, most taps are crosses.
  const crossFirst = look.regions.length > 0;
  const entries = crossFirst ? shownEntries({ game, look }) : game.entries;
  const moves: Moves["moves"] = {
    onPress: (at) => change(withEntry(game, at, following(cellOf(entries, at) ?? EMPTY, crossFirst))),
    // A drag may go on before the board is drawn again.
    onDrag: (cells, amends) => change(withCrosses(present.value?.game ?? game, cells), amends),
    onKey: (key) => {
      const value = QUEEN_KEYS[key];
      if (value !== undefined) change(withEntry(game, cursor, value));
      return value !== undefined;
    },
  };
  const tools = (
    <div class="row">
      <button type="button" onClick={() => change(withCrosses(game, look.board.attacked))}>
        Cross out attacked
      </button>
      <button type="button" onClick={() => changeAndSay(withoutCrosses(game), "Your crosses are cleared.")}>
        Clear crosses
      </button>
    </div>
  );
  const taps = crossFirst ? "a cross and twice for a queen" : "a queen and twice for a cross";
  return { moves, tools, tip: `Tap once for ${taps}. Drag to cross cells out.` };
}
