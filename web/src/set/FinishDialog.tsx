import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Grade } from "skyqueen";
import { Dialog } from "../dialogs/Dialog";
import { gradesOf, LARGEST_WITHOUT_GIVENS } from "../dialogs/families";
import type { Game, Skyscrapers } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Check, Choice, plainly } from "../parts/Choice";
import { withPuzzle } from "../state/edits";
import { changeAndSay } from "../state/present";
import { closeDialog } from "../state/screen";

/** The board is the theme of a new puzzle, which takes its place. */
export function FinishDialog({ game, puzzle }: { game: Game; puzzle: Skyscrapers }): JSX.Element {
  const [grade, setGrade] = useState<Grade>("medium");
  const [noGivens, setNoGivens] = useState(false);
  const job = useJob<"generate">(`${grade} ${noGivens}`);
  const canDoWithout = puzzle.size <= LARGEST_WITHOUT_GIVENS && !puzzle.givens?.flat().some(Boolean);
  const onMade = (made: Game): void => {
    const finished = withPuzzle(game, { ...made.puzzle, id: puzzle.id });
    changeAndSay({ ...finished, grade: made.grade }, "It has one solution, and all that you set.");
    closeDialog();
  };
  const finish = (): void =>
    job.start({ job: "generate", recipe: { theme: puzzle, difficulty: grade, noGivens } }, onMade);
  return (
    <Dialog title="Finish this puzzle">
      <p>This keeps your clues, givens and rules, and adds what it takes to have one solution at this grade.</p>
      <Choice
        label="Grade"
        options={plainly(gradesOf("skyscrapers", puzzle.size, puzzle))}
        value={grade}
        onChange={setGrade}
      />
      {canDoWithout && <Check label="Without givens" value={noGivens} onChange={setNoGivens} />}
      <button type="button" class="primary" onClick={finish}>
        Finish
      </button>
      <Busy job={job} />
    </Dialog>
  );
}
