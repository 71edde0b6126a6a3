// Playing either kind of queens: queens and crosses.

import type { Grid, Position } from "skyqueen";
import { type Look, lookAt } from "../library/game";
import { CROSS, EMPTY, type Game, QUEEN } from "../library/types";
import { cellOf, isEqual, withCrosses, withEntry, withoutCrosses } from "../state/edits";
import { notice } from "../state/notice";
import { change, changeAndSay, type Moment, present, undo } from "../state/present";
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

/** With regions, most taps are crosses. */
function isCrossFirst(look: Look): boolean {
  return look.regions.length > 0;
}

export function tapsOn(look: Look): string {
  return isCrossFirst(look) ? "once for a cross and twice for a queen" : "once for a queen and twice for a cross";
}

/** What a tap makes of a cell. */
export function following(value: number, crossFirst: boolean): number {
  const order = crossFirst ? [EMPTY, CROSS, QUEEN] : [EMPTY, QUEEN, CROSS];
  return order[order.indexOf(value) + 1] ?? EMPTY;
}

/** The crosses that come with a queen are only drawn, so that they also go with her. */
export function shownEntries({ game, look }: Moment): Grid {
  return crossesWithQueens.value ? withCrosses(game, look.board.attacked).entries : game.entries;
}

function clearCrosses(game: Game): void {
  const cleared = withoutCrosses(game);
  if (!crossesWithQueens.value || isEqual(shownEntries({ game: cleared, look: lookAt(cleared) }), cleared.entries)) {
    changeAndSay(cleared, "Your crosses are cleared.");
    return;
  }
  const turnOff = (): void => {
    crossesWithQueens.value = false;
    notice.value = null;
  };
  const undoing = change(cleared) ? [{ label: "Undo that", run: undo }] : [];
  notice.value = {
    text: "The crosses that are left come with the queens.",
    actions: [...undoing, { label: "Turn those off", run: turnOff }],
  };
}

export function queenMoves({ game, look }: Moment, cursor: Position): Moves {
  const crossFirst = isCrossFirst(look);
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
      <button type="button" onClick={() => clearCrosses(game)}>
        Clear crosses
      </button>
    </div>
  );
  return { moves, tools, tip: `Tap ${tapsOn(look)}. Drag to cross cells out.` };
}
