import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Busy } from "../parts/Busy";
import { restarted } from "../state/edits";
import type { Moment } from "../state/history";
import { Counting } from "./Counting";
import { useBatches } from "./useBatches";

export function Solutions({ game, look }: Moment): JSX.Element {
  const [index, setIndex] = useState(0);
  const { job, item, isLast, length } = useBatches<"solutions">(index, (skip) => ({ job: "solutions", game, skip }));
  const jump = (number: number): void =>
    setIndex(Number.isInteger(number) && number >= 1 && number < 2 ** 31 ? number - 1 : index);
  useLayoutEffect(() => setIndex(Math.max(0, Math.min(index, length - 1))), [index, length]);
  const remark = length === 0 ? "There is no solution." : isLast && "This is the last solution.";
  return (
    <>
      <Board puzzle={game.puzzle} look={look} display={{ entries: item ?? restarted(game).entries }} />
      <div class="panel">
        <div class="row">
          <button type="button" aria-disabled={index === 0} onClick={() => jump(index)}>
            Previous
          </button>
          <input
            type="number"
            aria-label="Solution number"
            min={1}
            value={index + 1}
            onChange={({ currentTarget }) => jump(currentTarget.valueAsNumber)}
          />
          <button type="button" aria-disabled={isLast} onClick={() => isLast || jump(index + 2)}>
            Next
          </button>
        </div>
        <p role="status" class="aside">
          {remark}
        </p>
        <Busy job={job} />
        <Counting game={game} />
      </div>
    </>
  );
}
