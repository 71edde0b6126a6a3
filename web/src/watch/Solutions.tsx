import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Busy } from "../parts/Busy";
import { Panel } from "../parts/Panel";
import { restarted } from "../state/edits";
import type { Moment } from "../state/present";
import { useBatches } from "./useBatches";
import { useCounting } from "./useCounting";

export function Solutions({ game, look }: Moment): JSX.Element {
  const [index, setIndex] = useState(0);
  const { job, item, shown, isLast, length } = useBatches<"solutions">(index, (skip) => ({
    job: "solutions",
    game,
    skip,
  }));
  useLayoutEffect(() => setIndex(Math.max(0, Math.min(index, length - 1))), [index, length]);
  // The box always comes back to the number of the solution on the board.
  const jump = ({ currentTarget: box }: { currentTarget: HTMLInputElement }): void => {
    const number = box.valueAsNumber;
    box.value = `${index + 1}`;
    if (Number.isInteger(number) && number >= 1 && number < 2 ** 31) setIndex(number - 1);
  };
  const stop = (): void => {
    job.stop();
    setIndex(shown);
  };
  const counting = useCounting(game);
  const bar = (
    <>
      <button type="button" aria-disabled={index === 0} onClick={() => setIndex(Math.max(0, index - 1))}>
        Previous
      </button>
      <input type="number" aria-label="Solution number" min={1} value={index + 1} onChange={jump} />
      <button type="button" aria-disabled={isLast} onClick={() => isLast || setIndex(index + 1)}>
        Next
      </button>
    </>
  );
  return (
    <>
      <Board puzzle={game.puzzle} look={look} display={{ entries: item ?? restarted(game).entries }} />
      <Panel tools={counting.tools} bar={bar}>
        <Busy job={{ ...job, stop }} />
        {counting.results}
        <p role="status" class="aside">
          {length === 0 ? "There is no solution." : isLast && "This is the last solution."}
        </p>
      </Panel>
    </>
  );
}
