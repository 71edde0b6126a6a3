// Playing Skyscrapers: heights and pencil marks.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "skyqueen";
import type { Controls } from "../board/useGrid";
import { digitOf, useTyping } from "../board/useTyping";
import { isValid, lookAt } from "../library/game";
import { EMPTY, type Game } from "../library/types";
import { Keypad } from "../parts/Keypad";
import { cellOf, range, withCandidates, withEntry, withMarkToggled } from "../state/edits";
import { notice } from "../state/notice";
import { change, changeAndSay, type Moment } from "../state/present";
import { tidiesMarks } from "../state/settings";

export interface Moves {
  moves: Omit<Controls, "cursor" | "onCursor">;
  /** The buttons under the board. */
  tools: JSX.Element | null;
  /** How to begin. */
  tip: string;
}

function withHeight(before: Game, at: Position, value: number): Game {
  const game = withEntry(before, at, value);
  const tidies = tidiesMarks.value && value !== EMPTY && game !== before && isValid(game);
  return tidies ? withCandidates(game, lookAt(game).board, true) : game;
}

export function useHeights({ game, look }: Moment, cursor: Position): Moves {
  const [isPencil, setPencil] = useState(false);
  const type = useTyping();
  const edit =
    (asMark: boolean) =>
    (before: Game, value: number): Game => {
      if (asMark && value !== EMPTY && cellOf(before.entries, cursor))
        notice.value = { text: "This cell is filled. Erase it to make pencil marks there." };
      return (asMark ? withMarkToggled : withHeight)(before, cursor, value);
    };
  const enter = (value: number): boolean => change(edit(isPencil)(game, value));
  const pencilIn = (onlyMarked: boolean, whatItDid: string): void =>
    changeAndSay(withCandidates(game, look.board, onlyMarked), whatItDid);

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
        <button type="button" aria-pressed={isPencil} onClick={() => setPencil(!isPencil)}>
          Pencil
        </button>
        <button type="button" onClick={() => pencilIn(false, "Each empty cell has the marks that are left.")}>
          Fill marks
        </button>
        <button type="button" onClick={() => pencilIn(true, "Marks that clash with a height are gone.")}>
          Tidy marks
        </button>
      </div>
    </>
  );
  return { moves: { onKey }, tools, tip: "Choose a cell, and then its height. Rules has an example." };
}
