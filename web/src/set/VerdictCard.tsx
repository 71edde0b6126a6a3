import type { JSX } from "preact";
import type { Verdict } from "../library/jobs/help";
import { Actions } from "../parts/Notices";
import { Said } from "../parts/Said";
import type { Action } from "../state/notice";

interface Props {
  verdict?: Verdict;
  unfinished: string | null;
  actions?: readonly Action[];
}

function worded({ verdict, unfinished }: Props): [heading: string, detail: string, tone?: string] {
  if (unfinished) return ["Not finished", unfinished];
  switch (verdict?.status) {
    case "unique":
      return ["One solution", verdict.grade ? `Grade: ${verdict.grade}` : "", "good"];
    case "ambiguous":
      return [
        "Several solutions",
        verdict.cells.length > 0 ? `The ${verdict.cells.length} cells with a ? are not yet fixed.` : "",
      ];
    case "unsolvable":
      return ["No solution", verdict.message, "bad"];
    default:
      return ["Not checked yet", ""];
  }
}

export function VerdictCard(props: Props): JSX.Element {
  const [heading, detail, tone] = worded(props);
  return (
    <div class={`card verdict ${tone ?? ""}`}>
      <div role="status" aria-label="Verdict">
        <h3>{heading}</h3>
        <Said text={detail} />
      </div>
      <Actions actions={props.actions} />
    </div>
  );
}
