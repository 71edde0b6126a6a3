import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Engine } from "skyqueen";
import type { Count } from "../library/jobs/watching";
import type { Game } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Select } from "../parts/Choice";

const ENGINES = [
  ["both", "Both"],
  ["backtrack", "Tuned"],
  ["sat", "SAT"],
  ["textbook", "Textbook"],
] as const;

/** Counts the solutions with each engine that is asked, and keeps the results side by side. */
export function Counting({ game }: { game: Game }): JSX.Element {
  const [engine, setEngine] = useState<Engine>("both");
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
  return (
    <section class="card" aria-label="Count">
      <div class="fields">
        <Select label="Engine" options={ENGINES} value={engine} onChange={setEngine} />
        <button
          type="button"
          class="primary"
          onClick={() =>
            job.start({ job: "count", game, engine }, (count) => setCounts({ ...counts, [engine]: count }))
          }
        >
          Count solutions
        </button>
      </div>
      <Busy job={job} />
      <div role="status">{ENGINES.map(line)}</div>
    </section>
  );
}
