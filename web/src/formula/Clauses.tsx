// The variables and clauses of whatever is tapped on the board.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Excerpt, Position } from "skyqueen";
import { Board } from "../board/Board";
import type { Style } from "../library/jobs/formula";
import type { Puzzle } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Actions, Dismiss } from "../parts/Notices";
import { Panel } from "../parts/Panel";
import { restarted } from "../state/edits";
import type { Moment } from "../state/present";
import { ClauseGroup, type Lighting, Variables } from "./Lists";
import { type Light, lineSubject, nameOf, type Subject, subjectAt } from "./subject";
import { counted } from "./words";

/** How many clauses of a rule are listed, at first and on request. The rest are only counted. */
const LIMITS = { first: 60, most: 600 };

/** The introduction takes its example from here. */
const FIRST_CELL = { cells: [[0, 0]] } as const;

function Introduction({ puzzle, excerpt }: { puzzle: Puzzle; excerpt?: Excerpt }): JSX.Element {
  const [example] = excerpt?.named ?? [];
  const things = puzzle.kind === "skyscrapers" ? "a clue, a cell" : "a cell";
  return (
    <section aria-label="Formula" class="card lesson">
      <h3>
        {excerpt
          ? `${counted(excerpt.variables, "variable")} and ${counted(excerpt.clauses, "clause")}`
          : "The formula"}
      </h3>
      <p>
        A SAT solver knows no puzzles, so it gets this one as a formula.{" "}
        <b>Tap {things} or a line's number to see its part.</b>
      </p>
      <p>
        A <dfn>variable</dfn> is a numbered statement that is true or false.
        {example && ` Variable ${example.number} says that ${example.text}, where r1c1 is row 1, column 1.`} A{" "}
        <dfn>helper</dfn> is a variable that stands for no single cell.
      </p>
      <p>
        A <dfn>clause</dfn> is a list of variables, of which at least one must hold. A minus means “not”, so{" "}
        <code>-1 -2</code> says that 1 and 2 are not both true.
      </p>
      <p>
        A <dfn>model</dfn> makes each variable true or false so that every clause holds. Each model is one solution, and
        the solver's job is to find one.
      </p>
    </section>
  );
}

interface PartProps {
  subject: Subject;
  excerpt: Excerpt;
  lighting: Lighting;
  onMore?(): void;
}

function Part({ subject, excerpt: { named, groups }, lighting, onMore }: PartProps): JSX.Element {
  // What is known on sight has no cells of its own, and says least.
  const ordered = [...groups].sort((one, other) => Number(one.cells.length === 0) - Number(other.cells.length === 0));
  const isCompact = subject.clue && groups.every((group) => group.candidateCount === 0);
  const variables = <Variables variables={named} isOpen={subject.cells.length === 1} lighting={lighting} />;
  return (
    <>
      {!subject.clue && variables}
      {ordered.map((group) => (
        <ClauseGroup
          key={`${group.text} ${group.clauses[0]?.number}`}
          group={group}
          isOpen={subject.clue !== undefined && group.clues.length > 0}
          lighting={lighting}
          onMore={onMore}
        />
      ))}
      {subject.clue && variables}
      {isCompact && <p class="aside">This line has no list of candidate rows in this formula. Encodings says why.</p>}
      <p class="aside">A clause needs one of its numbers to hold, and a minus means “not”. Tap one to see its cells.</p>
    </>
  );
}

export function Clauses({ game, look, style }: Moment & { style: Style }): JSX.Element {
  const { puzzle } = game;
  const [cursor, onCursor] = useState<Position>([0, 0]);
  const [subject, setSubject] = useState<Subject>();
  const [lit, setLit] = useState<{ name: string; light: Light }>();
  const first = useJob<"excerpt">(subject);
  const longer = useJob<"excerpt">(subject);
  const topic = subject ? { cells: subject.cells, clue: subject.clue } : FIRST_CELL;
  const request = { job: "excerpt", game, style, topic } as const;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    setLit(undefined);
    first.start({ ...request, limit: LIMITS.first });
    card.current?.parentElement?.scrollTo(0, 0);
  }, [subject]);

  const excerpt = longer.reply ?? first.reply;
  const onMore = longer.reply ? undefined : () => longer.start({ ...request, limit: LIMITS.most });
  const lighting: Lighting = { puzzle, lit: lit?.name, light: (name, light) => setLit({ name, light }) };
  const display = {
    entries: restarted(game).entries,
    focus: subject?.cells,
    clues: subject?.clue && [subject.clue],
    ...lit?.light,
  };
  const lines = subject?.lines.map((line) => ({
    label: nameOf(line),
    run: () => setSubject(lineSubject(puzzle, line)),
  }));
  return (
    <>
      <Board
        puzzle={puzzle}
        look={look}
        display={display}
        controls={{ cursor, onCursor, onPress: (at) => setSubject(subjectAt(puzzle, at)), onKey: () => false }}
        isNumbered
        onLine={(line) => setSubject(lineSubject(puzzle, line))}
      />
      <Panel>
        <Busy job={first} />
        {subject ? (
          <section aria-label="Formula" class="card part" ref={card}>
            <Dismiss label="Back to the introduction" onClick={() => setSubject(undefined)} />
            <h3 aria-live="polite">{subject.heading}</h3>
            {excerpt && (
              <Part key={subject.heading} subject={subject} excerpt={excerpt} lighting={lighting} onMore={onMore} />
            )}
            <Actions actions={lines} />
          </section>
        ) : (
          <Introduction puzzle={puzzle} excerpt={excerpt} />
        )}
        <Busy job={longer} />
      </Panel>
    </>
  );
}
