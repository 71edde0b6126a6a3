import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Choice } from "../parts/Choice";
import type { Moment } from "../state/present";
import { Search } from "./Search";
import { Solutions } from "./Solutions";

const SHOWS = [
  ["textbook", "Textbook search"],
  ["backtrack", "Tuned search"],
  ["solutions", "Solutions"],
] as const;

const shown = signal<(typeof SHOWS)[number][0]>("textbook");

export function Watch(moment: Moment): JSX.Element {
  const show = shown.value;
  // Each starts afresh with another puzzle.
  const key = show + JSON.stringify(moment.game.puzzle);
  return (
    <>
      <div class="above-panel">
        <Choice
          label="What to watch"
          options={SHOWS}
          value={show}
          onChange={(chosen) => {
            shown.value = chosen;
          }}
        />
      </div>
      {show === "solutions" ? <Solutions key={key} {...moment} /> : <Search key={key} engine={show} {...moment} />}
    </>
  );
}
