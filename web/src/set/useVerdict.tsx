import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Display } from "../board/display";
import type { Verdict } from "../library/jobs/help";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Actions } from "../parts/Notices";
import type { Action } from "../state/notice";
import type { Moment } from "../state/present";
import { VerdictCard } from "./VerdictCard";

interface Judged {
  verdict?: Verdict;
  /** What to mark on the board if there is not exactly one solution. */
  faults: Pick<Display, "wrong" | "wrongClues" | "unfixed">;
  card: JSX.Element;
}

/** Checks the puzzle after each edit. The `remedies` are offered while it has several solutions. */
export function useVerdict({ game, look }: Moment, remedies: readonly Action[] = []): Judged {
  const check = useJob<"verdict">(game);
  const recheck = (): void => check.start({ job: "verdict", game });
  useLayoutEffect(() => (look.unfinished ? undefined : recheck()), [game]);
  const verdict = check.reply ?? check.news;
  const isStopped = !look.unfinished && !check.isRunning && !check.reply;
  const card = (
    <>
      <VerdictCard
        verdict={verdict}
        unfinished={look.unfinished}
        actions={verdict?.status === "ambiguous" ? remedies : []}
      />
      <Busy job={check} />
      {isStopped && <Actions actions={[{ label: "Check", run: recheck }]} />}
    </>
  );
  const isUnsolvable = verdict?.status === "unsolvable";
  const faults = isUnsolvable ? { wrong: verdict.cells, wrongClues: verdict.clues } : { unfixed: verdict?.cells };
  return { verdict, faults, card };
}
