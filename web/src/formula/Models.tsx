// How the SAT solver lists the solutions: a model, the clause that blocks it, and so on until there is no model.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Model } from "skyqueen";
import { Board } from "../board/Board";
import type { Style, Tally } from "../library/jobs/formula";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Panel } from "../parts/Panel";
import { Said } from "../parts/Said";
import { entriesOf, restarted } from "../state/edits";
import type { Moment } from "../state/present";
import { useBatches } from "../watch/useBatches";
import { counted, inNumbers } from "./words";

function Start(): JSX.Element {
  return (
    <>
      <h3>Listing every solution</h3>
      <p>
        The solver finds one model at a time, and asked again, it could give the same one. So after each, the formula
        gets one more clause, which forbids just that model.
      </p>
      <p>Press Next to ask it for a model.</p>
    </>
  );
}

function Found({ number, model: { blocking } }: { number: number; model: Model }): JSX.Element {
  const [first] = blocking.named;
  return (
    <>
      <h3>Model {number}</h3>
      <p>Of the cell variables, these are true, and all others are false:</p>
      <code>{inNumbers(blocking.named.map((variable) => variable.number))}</code>
      <p>
        Variable {first?.number} says that {first?.text}, and so on. Together they make the board that you see.
      </p>
    </>
  );
}

function Blocked({ number, model: { blocking } }: { number: number; model: Model }): JSX.Element {
  return (
    <>
      <h3>Blocking clause {number}</h3>
      <p>
        Clause {blocking.number.toLocaleString("en")} is added: the same variables, each with a minus. One of them must
        now be false, so this solution is never found again.
      </p>
      <code>{inNumbers(blocking.literals)}</code>
      <Said text={`${blocking.text}.`} />
    </>
  );
}

function Work({ tally: { models, conflicts, solutions, choices } }: { tally: Tally }): JSX.Element {
  return (
    <>
      <table class="figures" aria-label="The two engines">
        <thead>
          <tr>
            <th>Engine</th>
            <th>Solutions</th>
            <th>Work</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>SAT solver</td>
            <td>{models.toLocaleString("en")}</td>
            <td>{counted(conflicts, "conflict")}</td>
          </tr>
          <tr>
            <td>Backtracker</td>
            <td>{solutions.toLocaleString("en")}</td>
            <td>{counted(choices, "choice")}</td>
          </tr>
        </tbody>
      </table>
      <p>
        {models === solutions
          ? "The backtracker uses no formula, and agrees."
          : "The engines disagree. That is a fault in skyqueen, so trust neither."}
      </p>
      <p class="aside">
        A conflict is a guess that the SAT solver had to take back, and learnt from. A choice is a guess that the
        backtracker made. Neither counts what follows without guessing.
      </p>
    </>
  );
}

function NoModel({ models, tally }: { models: number; tally?: Tally }): JSX.Element {
  return (
    <>
      <h3>No model</h3>
      <p>
        {models > 0
          ? `With ${counted(models, "blocking clause")}, the formula has no model. So there is no other solution.`
          : "The formula has no model, so the puzzle has no solution."}
      </p>
      {tally && <Work tally={tally} />}
    </>
  );
}

export function Models({ game, look, style }: Moment & { style: Style }): JSX.Element {
  // Step 0 is the start. Each model then has two: its own, and that of its blocking clause.
  const [step, setStep] = useState(0);
  const number = Math.ceil(step / 2);
  const isBlocking = step % 2 === 0;
  const counting = useJob<"tally">(null);
  const total = counting.reply?.models;
  // The end needs no batch once the total is known.
  const index = Math.max(0, number > (total ?? Infinity) ? 0 : number - 1);
  const listing = useBatches<"models">(
    index,
    (skip) => ({ job: "models", game, style, skip }),
    step > 0 && !isBlocking,
  );
  const models = total ?? listing.length;
  const isAtEnd = number > models;
  const model = number > 0 && !isAtEnd && listing.isHere ? listing.item : undefined;

  const count = (then?: (tally: Tally) => void): void => counting.start({ job: "tally", game, style }, then);
  useLayoutEffect(() => void (isAtEnd && !counting.reply && count()), [isAtEnd]);
  const endAfter = (all: number): void => setStep(2 * all + 1);
  const toTheEnd = (): void => (models < Infinity ? endAfter(models) : count((tally) => endAfter(tally.models)));
  const stopListing = (): void => {
    listing.job.stop();
    setStep(listing.item ? 2 * (listing.shown + 1) : 0);
  };
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.parentElement?.scrollTo(0, 0), [step]);

  const canGoOn = step === 0 || model !== undefined;
  const bar = (
    <>
      <button type="button" aria-disabled={step === 0} onClick={() => setStep(Math.max(0, step - 1))}>
        Back
      </button>
      <button type="button" class="primary" aria-disabled={!canGoOn} onClick={() => canGoOn && setStep(step + 1)}>
        Next
      </button>
      <button type="button" aria-disabled={isAtEnd} onClick={toTheEnd}>
        To the end
      </button>
    </>
  );
  const entries = model ? entriesOf(model.solution) : restarted(game).entries;
  const focus = model && isBlocking ? model.blocking.named.map(({ at }) => at) : undefined;
  return (
    <>
      <Board puzzle={game.puzzle} look={look} display={{ entries, focus }} isSolved={model && !isBlocking} isNumbered />
      <Panel bar={bar}>
        {step > 0 && <Busy job={{ ...listing.job, stop: stopListing }} />}
        <Busy job={counting} />
        {counting.news && <p class="aside">{counted(counting.news.found, "model")} so far</p>}
        <section aria-label="Models" aria-live="polite" class="card lesson" ref={card}>
          {step === 0 && <Start />}
          {model && (isBlocking ? <Blocked number={number} model={model} /> : <Found number={number} model={model} />)}
          {isAtEnd && <NoModel models={models} tally={counting.reply} />}
          {step > 0 && !model && !isAtEnd && <p>The solver is looking for model {number}.</p>}
        </section>
      </Panel>
    </>
  );
}
