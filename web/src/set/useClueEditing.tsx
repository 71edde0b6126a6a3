// Setting Skyscrapers: clues and givens.

import type { Position } from "skyqueen";
import { clueAt } from "../board/display";
import { digitOf, useTyping } from "../board/useTyping";
import type { Game } from "../library/types";
import { Keypad } from "../parts/Keypad";
import type { Moves } from "../play/useHeights";
import { range, withClue, withGiven, withPuzzle } from "../state/edits";
import { change, type Moment } from "../state/present";

export function useClueEditing({ game, look }: Moment, cursor: Position): Moves {
  const clue = clueAt(game.puzzle, cursor);
  const hasSums = game.puzzle.kind === "skyscrapers" && game.puzzle.sums;
  const type = useTyping(clue && hasSums);
  const edit = (before: Game, value: number): Game => {
    const { puzzle } = before;
    return withPuzzle(
      before,
      clue && puzzle.kind === "skyscrapers" ? withClue(puzzle, clue, value) : withGiven(puzzle, cursor, value),
    );
  };
  const enter = (value: number): boolean => change(edit(game, value));
  // The keys are the same for a clue and a cell, so that they stay where they are.
  const tools = (
    <Keypad
      numbers={hasSums ? [...range(1, 9), 0] : range(1, look.tallest)}
      hasPark={look.tallest < game.puzzle.size}
      onNumber={hasSums ? (digit) => type(`${digit}`, cursor, edit) : enter}
      onOther={enter}
    />
  );
  const tip = "Choose a circle for a clue or a cell for a given, and then its number.";
  return { moves: { onKey: (_, event) => type(digitOf(event), cursor, edit) }, tools, tip };
}
