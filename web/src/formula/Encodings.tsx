// The ways to write the same puzzle as clauses, with the size that each gives.

import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import type { AtMostOne, Encoding } from "skyqueen";
import { Board } from "../board/Board";
import type { Size, Style } from "../library/jobs/formula";
import type { Puzzle } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Panel } from "../parts/Panel";
import { restarted } from "../state/edits";
import type { Moment } from "../state/present";

/** One line of a 9×9 may have over 100,000 candidate rows, and a whole board's would fill a phone's memory. */
const LARGEST_WITH_CANDIDATES = 8;

const ENCODINGS: readonly (readonly [Encoding, string])[] = [
  ["candidates", "Candidate rows"],
  ["compact", "Compact"],
  ["auto", "Mixed"],
];

const AT_MOST_ONES: readonly (readonly [AtMostOne, string])[] = [
  ["auto", "The usual"],
  ["pairwise", "Pairwise"],
  ["sequential", "Sequential"],
  ["ladder", "Ladder"],
  ["commander", "Commander"],
  ["binary", "Binary"],
  ["bimander", "Bimander"],
  ["product", "Product"],
];

/** Candidate rows are the easiest to read, while they are few enough to list. */
export function usualStyle({ size }: Puzzle): Style {
  return { encoding: size <= LARGEST_WITH_CANDIDATES ? "candidates" : "auto", atMostOne: "auto" };
}

interface Option {
  label: string;
  style: Style;
  isChosen: boolean;
}

interface TableProps {
  title: string;
  options: readonly Option[];
  sizes: readonly Size[];
  onStyle(style: Style): void;
}

function Table({ title, options, sizes, onStyle }: TableProps): JSX.Element {
  const name = useId();
  const figure = (size: Size | undefined, of: "variables" | "clauses"): string =>
    size === null ? "too many" : (size?.[of].toLocaleString("en") ?? "…");
  return (
    <table class="figures" aria-label={title}>
      <thead>
        <tr>
          <th>{title}</th>
          <th>Variables</th>
          <th>Clauses</th>
        </tr>
      </thead>
      <tbody>
        {options.map(({ label, style, isChosen }, index) => (
          <tr key={label}>
            <td>
              <label class="check">
                <input type="radio" name={name} checked={isChosen} onChange={() => onStyle(style)} />
                {label}
              </label>
            </td>
            <td>{figure(sizes[index], "variables")}</td>
            <td>{figure(sizes[index], "clauses")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Encodings({
  game,
  look,
  style,
  onStyle,
}: Moment & { style: Style; onStyle(style: Style): void }): JSX.Element {
  const { puzzle } = game;
  const hasCandidates = puzzle.size <= LARGEST_WITH_CANDIDATES;
  const encodings =
    puzzle.kind === "queens" ? [] : ENCODINGS.filter(([name]) => hasCandidates || name !== "candidates");
  const ofClues = encodings.map(([encoding, label]) => ({
    label,
    style: { ...style, encoding },
    isChosen: encoding === style.encoding,
  }));
  const ofRules = AT_MOST_ONES.map(([atMostOne, label]) => ({
    label,
    style: { ...style, atMostOne },
    isChosen: atMostOne === style.atMostOne,
  }));
  const job = useJob<"sizes">(style);
  useLayoutEffect(
    () => job.start({ job: "sizes", game, styles: [...ofClues, ...ofRules].map((each) => each.style) }),
    [style],
  );
  const sizes = job.reply ?? job.news ?? [];
  return (
    <>
      <Board puzzle={puzzle} look={look} display={{ entries: restarted(game).entries }} isNumbered />
      <Panel>
        <section aria-label="Encodings" class="card lesson">
          <p>Each of these formulas has the same solutions. Choose one to read and to solve.</p>
          {ofClues.length > 0 && (
            <>
              <Table title="Clues" options={ofClues} sizes={sizes} onStyle={onStyle} />
              <p class="aside">
                Candidate rows list every way to fill a line
                {hasCandidates ? "" : ", which on this board are far too many"}. Compact follows the tallest building so
                far, and counts how often it changes. Mixed lists a line's rows only if they are few.
              </p>
            </>
          )}
          <Table title="“At most one”" options={ofRules} sizes={sizes.slice(ofClues.length)} onStyle={onStyle} />
          <p class="aside">
            Most rules say that at most one of some variables is true. Pairwise has a clause for each two of them. The
            others spend helpers to need fewer clauses, which pays only on long lines. The usual way is a ladder for the
            heights of one cell, and pairwise for lines of up to 32.
          </p>
        </section>
        <Busy job={job} />
      </Panel>
    </>
  );
}
