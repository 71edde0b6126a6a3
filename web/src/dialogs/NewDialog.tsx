import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Grade } from "skyqueen";
import type { Game, Puzzle, StatedRules } from "../library/types";
import { GRADES } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Choice, plainly, Select } from "../parts/Choice";
import { range } from "../parts/Keypad";
import { RuleFields, rulesOf } from "../parts/RuleFields";
import { square, unplayed } from "../state/edits";
import { change } from "../state/history";
import { view } from "../state/screen";
import { REGIONS } from "../state/start";
import { closeDialog, Dialog } from "./Dialog";

export const FAMILIES = [
  ["skyscrapers", "Skyscrapers"],
  ["regions", "Queens with regions"],
  ["queens", "N-Queens"],
] as const;
export type Family = (typeof FAMILIES)[number][0];

const SIZES: Record<Family, number[]> = { skyscrapers: range(3, 16), regions: range(5, 14), queens: range(4, 32) };
const USUAL_SIZE: Record<Family, number> = { skyscrapers: 5, regions: 8, queens: 8 };

export function familyOf(puzzle: Puzzle): Family {
  return puzzle.kind === "queens" && puzzle.regions ? "regions" : puzzle.kind;
}

function blank(family: Family, size: number, rules: StatedRules): Puzzle {
  if (family === "skyscrapers") return { kind: "skyscrapers", size, ...rules };
  return { kind: "queens", size, regions: family === "regions" ? square(size, () => 0) : undefined };
}

export function NewDialog({ game: { puzzle, grade: lastGrade } }: { game: Game }): JSX.Element {
  const [family, setFamily] = useState(familyOf(puzzle));
  const [size, setSize] = useState(SIZES[family].includes(puzzle.size) ? puzzle.size : USUAL_SIZE[family]);
  const [grade, setGrade] = useState<Grade>(lastGrade ?? "easy");
  const [rules, setRules] = useState<StatedRules>(puzzle.kind === "skyscrapers" ? rulesOf(puzzle) : {});
  const job = useJob<"generate">(JSON.stringify([family, size, grade, rules]));

  const resize = (next: number): void => {
    setSize(next);
    setRules({ ...rules, boxes: undefined, parks: (rules.parks ?? 0) < next ? rules.parks : undefined });
  };
  const begin = (game: Game, isToSet = false): void => {
    change(game);
    if (isToSet || view.value === "Set") view.value = isToSet ? "Set" : "Play";
    closeDialog();
  };
  const generate = (): void => {
    const choices = { ...(family === "regions" ? REGIONS : rules), size: [size], difficulty: [grade] };
    if (family === "queens") begin(unplayed(blank(family, size, rules)));
    else job.start({ job: "generate", recipe: choices }, begin);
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
      {family !== "queens" && <Choice label="Grade" options={plainly(GRADES)} value={grade} onChange={setGrade} />}
      {family === "skyscrapers" && <RuleFields size={size} rules={rules} onChange={setRules} />}
      <Busy job={job} />
      <div class="row">
        <button type="button" onClick={() => begin(unplayed(blank(family, size, rules)), true)}>
          Set my own
        </button>
        <button type="button" class="primary" onClick={generate}>
          Start
        </button>
      </div>
    </Dialog>
  );
}
