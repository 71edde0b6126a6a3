import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Grade } from "skyqueen";
import type { Game, Puzzle, StatedRules } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Check, Choice, plainly, Select } from "../parts/Choice";
import { RuleFields, rulesOf, rulesOn } from "../parts/RuleFields";
import { range, square, unplayed } from "../state/edits";
import { begin } from "../state/present";
import { closeDialog } from "../state/screen";
import { Dialog } from "./Dialog";
import { FAMILIES, type Family, familyOf, gradesOf, LARGEST_WITHOUT_GIVENS, recipeOf } from "./families";

const SIZES: Record<Family, number[]> = { skyscrapers: range(3, 16), regions: range(5, 14), queens: range(4, 32) };
const USUAL_SIZE: Record<Family, number> = { skyscrapers: 5, regions: 8, queens: 8 };

function blank(family: Family, size: number, rules: StatedRules): Puzzle {
  if (family === "skyscrapers") return { kind: "skyscrapers", size, ...rules };
  return { kind: "queens", size, regions: family === "regions" ? square(size, () => 0) : undefined };
}

export function NewDialog({ game: { puzzle, grade: lastGrade } }: { game: Game }): JSX.Element {
  const [family, setFamily] = useState(familyOf(puzzle));
  const [size, setSize] = useState(SIZES[family].includes(puzzle.size) ? puzzle.size : USUAL_SIZE[family]);
  const [wantedGrade, setGrade] = useState<Grade>(lastGrade ?? "easy");
  const [rules, setRules] = useState<StatedRules>(puzzle.kind === "skyscrapers" ? rulesOf(puzzle) : {});
  const [isUnfolded] = useState(rulesOn(rules).length > 0);
  const grades = gradesOf(family, size, rules);
  const grade = grades.includes(wantedGrade) ? wantedGrade : (grades.at(-1) ?? "easy");
  const [wantsNoGivens, setNoGivens] = useState(false);
  const canDoWithout = family === "skyscrapers" && size <= LARGEST_WITHOUT_GIVENS;
  const noGivens = canDoWithout && wantsNoGivens;
  const job = useJob<"generate">(JSON.stringify([family, size, grade, rules, noGivens]));

  const resize = (next: number): void => {
    setSize(next);
    const parks = (rules.parks ?? 0) < next - 1 ? rules.parks : undefined;
    setRules({ sums: rules.sums, parks, diagonals: next > 3 ? rules.diagonals : undefined });
  };
  const start = (game: Game, isOwn = false): void => {
    begin(game, isOwn);
    closeDialog();
  };
  const generate = (): void => {
    if (family === "queens") start(unplayed(blank(family, size, rules)));
    else
      job.start({ job: "generate", recipe: { ...recipeOf(family, rules), size, difficulty: grade, noGivens } }, start);
  };
  return (
    <Dialog title="New puzzle">
      <Choice
        label="Kind"
        options={FAMILIES}
        value={family}
        onChange={(next) => {
          setFamily(next);
          resize(USUAL_SIZE[next]);
        }}
      />
      <Select
        label="Size"
        options={SIZES[family].map((each) => [each, `${each}×${each}`])}
        value={size}
        onChange={resize}
      />
      {family !== "queens" && <Choice label="Grade" options={plainly(grades)} value={grade} onChange={setGrade} />}
      {canDoWithout && <Check label="Without givens" value={noGivens} onChange={setNoGivens} />}
      {family === "skyscrapers" && (
        <details open={isUnfolded}>
          <summary>{["Other rules", rulesOn(rules).join(", ")].filter(Boolean).join(": ")}</summary>
          <RuleFields size={size} rules={rules} onChange={setRules} />
        </details>
      )}
      <div class="row">
        <button type="button" onClick={() => start(unplayed(blank(family, size, rules)), true)}>
          Set my own
        </button>
        <button type="button" class="primary" onClick={generate}>
          Start
        </button>
      </div>
      <Busy job={job} />
    </Dialog>
  );
}
