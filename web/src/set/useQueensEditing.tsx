// Setting queens: painting regions, or on a plain board, placing queens and blocking cells.

import { useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { keysPerRow } from "../parts/Keypad";
import { following, QUEEN_KEYS } from "../play/queenMoves";
import type { Moves } from "../play/useHeights";
import { givenAt, withGiven, withPuzzle, withRegion } from "../state/edits";
import { change, type Moment, present } from "../state/present";

export function useQueensEditing({ game, look }: Moment, cursor: Position): Moves {
  const [chosen, choose] = useState(1);
  const brush = Math.min(chosen, look.regions.length - 1);
  const put = (at: Position, value: number): boolean => change(withPuzzle(game, withGiven(game.puzzle, at, value)));
  const paint = (cells: readonly Position[], region: number, amends = false): boolean => {
    // A drag may go on before the board is drawn again.
    const now = present.value?.game ?? game;
    return now.puzzle.kind === "queens" && change(withPuzzle(now, withRegion(now.puzzle, cells, region)), amends);
  };

  if (look.regions.length === 0) {
    const onKey = (key: string): boolean => QUEEN_KEYS[key] !== undefined && put(cursor, QUEEN_KEYS[key]);
    return {
      moves: { onKey, onPress: (at) => put(at, following(givenAt(game.puzzle, at), false)) },
      tools: null,
      tip: "Tap once to place a queen, and twice to block the cell.",
    };
  }
  const onKey = (key: string): boolean => {
    const region = look.regions.findIndex(({ label }) => label === key.toUpperCase());
    if (region < 0) return false;
    choose(region);
    paint([cursor], region);
    return true;
  };
  const tools = (
    <fieldset class="keypad palette" aria-label="Region to paint" style={{ "--keys": keysPerRow(look.regions.length) }}>
      {look.regions.map(({ label, colour }, region) => (
        <button
          type="button"
          key={label}
          aria-pressed={region === brush}
          style={{ "--region": `rgb(${colour.join(" ")})` }}
          onClick={() => choose(region)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
  return {
    moves: { onKey, onPress: (at) => paint([at], brush), onDrag: (cells, amends) => paint(cells, brush, amends) },
    tools,
    tip: "Choose a region, and tap or drag to paint it.",
  };
}
