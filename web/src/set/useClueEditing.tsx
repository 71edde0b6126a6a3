// Setting Skyscrapers: clues, givens and rules.

import { clueAt } from "../board/display";
import { digitOf, useTyping } from "../board/useTyping";
import type { Game, Position } from "../library/types";
import { Keypad, range } from "../parts/Keypad";
import { RuleFields, rulesOf } from "../parts/RuleFields";
import type { Moves } from "../play/useHeights";
import { unplayed, withClue, withGiven } from "../state/edits";
import { change, type Moment } from "../state/history";

export function useClueEditing({ game, look }: Moment, cursor: Position): Moves {
  const [type, clue] = [useTyping(), clueAt(game.puzzle, cursor)];
  const edit = ({ puzzle }: Game, value: number): Game =>
    unplayed(clue && puzzle.kind === "skyscrapers" ? withClue(puzzle, clue, value) : withGiven(puzzle, cursor, value));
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
      <RuleFields
        size={game.puzzle.size}
        rules={rules}
        onChange={(changed) => change(unplayed({ ...game.puzzle, ...changed }))}
      />
    </>
  );
  return { moves: { onKey: (_, event) => type(digitOf(event), cursor, edit) }, tools };
}
