// Setting Skyscrapers: clues, givens and rules.

import type { Position } from "skyqueen";
import { clueAt } from "../board/display";
import { digitOf, useTyping } from "../board/useTyping";
import type { Game, StatedRules } from "../library/types";
import { Keypad, range } from "../parts/Keypad";
import { RuleFields, rulesOf } from "../parts/RuleFields";
import type { Moves } from "../play/useHeights";
import { unplayed, withClue, withGiven, withPuzzle } from "../state/edits";
import { change, type Moment } from "../state/history";

export function useClueEditing({ game, look }: Moment, cursor: Position): Moves {
  const [type, clue] = [useTyping(), clueAt(game.puzzle, cursor)];
  const edit = (before: Game, value: number): Game => {
    const { puzzle } = before;
    return withPuzzle(
      before,
      clue && puzzle.kind === "skyscrapers" ? withClue(puzzle, clue, value) : withGiven(puzzle, cursor, value),
    );
  };
  // Other rules may have other heights, so the player's work cannot stay.
  const setRules = (rules: StatedRules): boolean => change(unplayed({ ...game.puzzle, ...rules }));
  const enter = (value: number): boolean => change(edit(game, value));

  const rules = game.puzzle.kind === "skyscrapers" ? rulesOf(game.puzzle) : {};
  const tools = (
    <>
      {clue && rules.sums ? (
        <Keypad numbers={[...range(1, 9), 0]} onNumber={(digit) => type(`${digit}`, cursor, edit)} onOther={enter} />
      ) : (
        <Keypad
          numbers={range(1, look.tallest)}
          hasPark={!clue && Boolean(rules.parks)}
          onNumber={enter}
          onOther={enter}
        />
      )}
      <RuleFields size={game.puzzle.size} rules={rules} onChange={setRules} />
    </>
  );
  return { moves: { onKey: (_, event) => type(digitOf(event), cursor, edit) }, tools };
}
