// Setting Skyscrapers: clues and givens.

import type { Position } from "skyqueen";
import { clueAt } from "../board/display";
import { digitOf, type Target, useTyping } from "../board/useTyping";
import { isValid } from "../library/game";
import type { Game, StatedRules } from "../library/types";
import { Keypad } from "../parts/Keypad";
import type { Moves } from "../play/useHeights";
import { range, withClue, withDigit, withPuzzle } from "../state/edits";
import { notice } from "../state/notice";
import { change, type Moment } from "../state/present";

const RULES_TO_OFFER: readonly (readonly [string, StatedRules])[] = [
  ["With sums", { sums: true }],
  ["With 1 park", { parks: 1 }],
];

/** An edit that is refused for want of a rule gets a button that makes it under that rule. */
function changeOrOffer(game: Game, amends = false): boolean {
  if (change(game, amends)) return true;
  const offers = RULES_TO_OFFER.map(([label, rule]) => ({
    label,
    ruled: { ...game, puzzle: { ...game.puzzle, ...rule } },
  }));
  const actions = offers
    .filter(({ ruled }) => isValid(ruled))
    .map(({ label, ruled }) => ({ label, run: () => change(ruled) }));
  if (notice.value && !isValid(game)) notice.value = { ...notice.value, actions };
  return false;
}

/** With `isEntry`, a digit in the grid is the player's own. */
export function useClueEditing({ game, look }: Moment, cursor: Position, isEntry = false): Moves {
  const clue = clueAt(game.puzzle, cursor);
  const hasSums = game.puzzle.kind === "skyscrapers" && game.puzzle.sums;
  const type = useTyping(changeOrOffer);
  const edit = (before: Game, value: number): Game =>
    clue && before.puzzle.kind === "skyscrapers"
      ? withPuzzle(before, withClue(before.puzzle, clue, value))
      : withDigit(before, cursor, value, isEntry);
  const target: Target = { at: cursor, kind: clue && hasSums ? "sum" : "height", edit };
  const enter = (value: number): boolean => change(edit(game, value));
  // The keys are the same for a clue and a cell, so that they stay where they are.
  const tools = (
    <Keypad
      numbers={hasSums ? [...range(1, 9), 0] : range(1, look.tallest)}
      hasPark={look.tallest < game.puzzle.size}
      onNumber={hasSums ? (digit) => type(`${digit}`, target) : enter}
      onOther={enter}
    />
  );
  const tip = "Choose a circle for a clue or a cell for a given, and then its number.";
  return { moves: { onKey: (_, event) => type(digitOf(event), target) }, tools, tip };
}
