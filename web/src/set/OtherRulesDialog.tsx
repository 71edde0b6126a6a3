import type { JSX } from "preact";
import { Dialog } from "../dialogs/Dialog";
import { type Game, PARK, type Skyscrapers, type StatedRules } from "../library/types";
import { Notices } from "../parts/Notices";
import { RuleFields, rulesOf } from "../parts/RuleFields";
import { isEqual, range, withOnly, withPuzzle } from "../state/edits";
import { change, changeAndSay } from "../state/present";

export function OtherRulesDialog({ game, puzzle }: { game: Game; puzzle: Skyscrapers }): JSX.Element {
  const setRules = (rules: StatedRules): void => {
    const next = withPuzzle(game, { ...puzzle, ...rules });
    const parks = rules.parks ?? 0;
    const fitted = withOnly(next, [...range(1, puzzle.size - parks), ...(parks > 0 ? [PARK] : [])]);
    if (isEqual(fitted, next)) change(next);
    else changeAndSay(fitted, "Your entries and marks that these rules have no place for are gone.");
  };
  return (
    <Dialog title="Other rules">
      <RuleFields size={puzzle.size} rules={rulesOf(puzzle)} onChange={setRules} />
      <Notices />
    </Dialog>
  );
}
