// Playing Skyscrapers: heights and pencil marks.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Marks, Position } from "skyqueen";
import type { Controls } from "../board/useGrid";
import { digitOf, type Target, useTyping } from "../board/useTyping";
import { lookAt } from "../library/game";
import { EMPTY, type Game } from "../library/types";
import { Keypad } from "../parts/Keypad";
import {
  cellOf,
  givenAt,
  isEqual,
  isSame,
  range,
  restarted,
  withCandidates,
  withEntry,
  withMarkToggled,
} from "../state/edits";
import { notice } from "../state/notice";
import { change, changeAndSay, type Moment, undo } from "../state/present";
import { tidiesMarks } from "../state/settings";
import { DOUBLE_TAP } from "../state/shortcuts";

export interface Moves {
  moves: Omit<Controls, "cursor" | "onCursor">;
  /** The buttons under the board. */
  tools: JSX.Element | null;
  /** How to begin. */
  tip: string;
}

/** The marks that tidying takes are only hidden, so that they come back with a height that is corrected. */
export function shownMarks({ game, look }: Moment): Marks {
  return tidiesMarks.value ? withCandidates(game, look.board, true).marks : game.marks;
}

/** Each open cell has every height that its lines leave it, whatever marks it had. */
function refilled(game: Game): Game {
  const unmarked = { ...game, marks: restarted(game).marks };
  return withCandidates(game, lookAt(unmarked).board, false);
}

/** Why a mark that is made now would not be seen. */
function hindrance(game: Game, at: Position, mark: number): string | undefined {
  if (cellOf(game.entries, at)) return "This cell is filled. Erase it to make pencil marks there.";
  const isTidied =
    tidiesMarks.value && mark <= lookAt(game).tallest && !cellOf(refilled(game).marks, at)?.includes(mark);
  return isTidied && !givenAt(game.puzzle, at)
    ? "A line through this cell has that already, so it is tidied away."
    : undefined;
}

function fillMarks({ game, look }: Moment): void {
  const filled = withCandidates(game, look.board, false);
  const hasChanged = change(filled);
  const actions = [
    ...(hasChanged ? [{ label: "Undo that", run: undo }] : []),
    ...(isEqual(refilled(game), filled)
      ? []
      : [{ label: "Bring back removed marks", run: () => change(refilled(game)) }]),
  ];
  notice.value = { text: "Each empty cell has the marks that are left.", actions };
}

export function useHeights({ game, look }: Moment, cursor: Position): Moves {
  const [isPencil, setPencil] = useState(false);
  const type = useTyping();
  const lastErasing = useRef<{ at: Position; time: number } | null>(null);

  // The marks under a height show once it is erased. The second half of a double tap must not take them too.
  const erased = (before: Game): Game => {
    const last = lastErasing.current;
    const time = performance.now();
    const isRepeat = last !== null && isSame(last.at, cursor) && time - last.time < DOUBLE_TAP.time;
    lastErasing.current = { at: cursor, time };
    return isRepeat && !cellOf(before.entries, cursor) ? before : withEntry(before, cursor, EMPTY);
  };
  const marked = (before: Game, mark: number): Game => {
    const text = hindrance(before, cursor, mark);
    if (text) notice.value = { text };
    return text ? before : withMarkToggled(before, cursor, mark);
  };
  const target = (asMark: boolean): Target => ({
    at: cursor,
    kind: asMark ? "mark" : "height",
    edit: (before, value) => {
      if (value === EMPTY) return erased(before);
      lastErasing.current = null;
      return asMark ? marked(before, value) : withEntry(before, cursor, value);
    },
  });
  const enter = (value: number): boolean => change(target(isPencil).edit(game, value));
  const tidyMarks = (): void =>
    changeAndSay(withCandidates(game, look.board, true), "Marks that clash with a height are gone.");

  const onKey = (key: string, event: KeyboardEvent): boolean => {
    const isSwitch = key.toLowerCase() === "m";
    if (isSwitch) setPencil(!isPencil);
    // On some layouts it takes Shift to type a digit at all.
    const isShifted = event.shiftKey && !/^\d$/.test(key);
    return isSwitch || type(digitOf(event), target(isPencil !== isShifted));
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
        <button type="button" onClick={() => fillMarks({ game, look })}>
          Fill marks
        </button>
        <button type="button" onClick={tidyMarks}>
          Tidy marks
        </button>
      </div>
    </>
  );
  return { moves: { onKey }, tools, tip: "Choose a cell, and then its height. Rules has an example." };
}
