import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Engine } from "skyqueen";
import type { Count, Reached } from "../library/jobs/watching";
import type { Game } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Select } from "../parts/Choice";

const ENGINES = [
  ["backtrack", "Tuned"],
  ["sat", "SAT"],
  ["both", "Both"],
  ["textbook", "Textbook"],
] as const;

function soFar({ share, found }: Reached): string {
  const done = share < 0.001 ? "under 0.1" : `about ${(100 * share).toFixed(1)}`;
  return `At least ${found.toLocaleString("en")} so far, with ${done}% of the search done.`;
}

/** Counts the solutions with each engine that is asked, and keeps the results side by side. */
export function useCounting(game: Game): { tools: JSX.Element; results: JSX.Element } {
  const [engine, setEngine] = useState<Engine>("backtrack");
  const [counts, setCounts] = useState<Partial<Record<Engine, Count>>>({});
  const job = useJob<"count">(game);
  const line = ([name, label]: (typeof ENGINES)[number]): JSX.Element | undefined => {
    const found = counts[name];
    const who = name === "both" ? "The SAT solver and the backtracker agree" : label;
    return (
      found && (
        <p key={name}>
          {who}: <b>{found.count.toLocaleString("en")}</b>, in {found.seconds.toFixed(3)} s
        </p>
      )
    );
  };
  const [stoppedAt, setStoppedAt] = useState<bigint>();
  const count = (): void => {
    setStoppedAt(undefined);
    job.start({ job: "count", game, engine }, (found) => setCounts({ ...counts, [engine]: found }));
  };
  const stop = (): void => {
    setStoppedAt(job.news?.found);
    job.stop();
  };
  const tools = (
    <div class="fields counting">
      <Select label="Engine" options={ENGINES} value={engine} onChange={setEngine} />
      <button type="button" class="primary" onClick={count}>
        Count solutions
      </button>
    </div>
  );
  const results = (
    <>
      <Busy job={{ ...job, stop }} fraction={job.news?.share || undefined} />
      {job.news && <p class="aside">{soFar(job.news)}</p>}
      {stoppedAt !== undefined && <p>At least {stoppedAt.toLocaleString("en")}, when it was stopped.</p>}
      <div role="status">{ENGINES.map(line)}</div>
    </>
  );
  return { tools, results };
}
