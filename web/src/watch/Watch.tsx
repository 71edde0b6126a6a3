import type { JSX } from "preact";
import { Formula } from "../formula/Formula";
import { Choice } from "../parts/Choice";
import type { Moment } from "../state/present";
import { watched } from "../state/screen";
import { Search } from "./Search";
import { Solutions } from "./Solutions";

const SHOWS = [
  ["textbook", "Textbook search"],
  ["backtrack", "Tuned search"],
  ["solutions", "Solutions"],
  ["formula", "Formula"],
] as const;

export function Watch(moment: Moment): JSX.Element {
  const show = watched.value;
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
            watched.value = chosen;
          }}
        />
      </div>
      {(show === "textbook" || show === "backtrack") && <Search key={key} engine={show} {...moment} />}
      {show === "solutions" && <Solutions key={key} {...moment} />}
      {show === "formula" && <Formula key={key} {...moment} />}
    </>
  );
}
