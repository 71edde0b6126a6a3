// Playing Skyscrapers: heights and pencil marks.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "skyqueen";
import type { Controls } from "../board/useGrid";
import { digitOf, useTyping } from "../board/useTyping";
import type { Game } from "../library/types";
import { Keypad, keepFocus, range } from "../parts/Keypad";
import { withCandidates, withEntry, withMarkToggled } from "../state/edits";
import { change, type Moment } from "../state/history";

export interface Moves {
  moves: Omit<Controls, "cursor" | "onCursor">;
  /** The buttons under the board. */
  tools: JSX.Element;
}

export function useHeights({ game, look }: Moment, cursor: Position): Moves {
  const [isPencil, setPencil] = useState(false);
  const type = useTyping();
  const edit =
    (asMark: boolean) =>
    (before: Game, value: number): Game =>
      (asMark ? withMarkToggled : withEntry)(before, cursor, value);
  const enter = (value: number): boolean => change(edit(isPencil)(game, value));
  const pencilIn = (onlyMarked: boolean): unknown => change(withCandidates(game, look.board, onlyMarked));

  const onKey = (key: string, event: KeyboardEvent): boolean => {
    const isSwitch = key.toLowerCase() === "m";
    if (isSwitch) setPencil(!isPencil);
    // On some layouts it takes Shift to type a digit at all.
    const isShifted = event.shiftKey && !/^\d$/.test(key);
    return isSwitch || type(digitOf(event), cursor, edit(isPencil !== isShifted));
  };
  const tools = (
    <>
      <Keypad
        numbers={range(1, look.tallest)}
        hasPark={look.tallest < game.puzzle.size}
        onNumber={enter}
        onOther={enter}
      />
      <div class="row">
        <button type="button" aria-pressed={isPencil} onMouseDown={keepFocus} onClick={() => setPencil(!isPencil)}>
          Pencil
        </button>
        <button type="button" onMouseDown={keepFocus} onClick={() => pencilIn(false)}>
          Fill marks
        </button>
        <button type="button" onMouseDown={keepFocus} onClick={() => pencilIn(true)}>
          Tidy marks
        </button>
      </div>
    </>
  );
  return { moves: { onKey }, tools };
}
