// Variables and clauses, each in words and in numbers. Tapping one lights its cells.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Group, Variable } from "skyqueen";
import { PARK, type Puzzle } from "../library/types";
import { Said } from "../parts/Said";
import { type Light, lightOn, lightOnRow } from "./subject";
import { counted, inNumbers } from "./words";

export interface Lighting {
  puzzle: Puzzle;
  /** The name of the item that is lit. */
  lit?: string;
  light(name: string, light: Light): void;
}

interface ItemProps {
  name: string;
  numbers: string;
  text: string;
  light(): Light;
  lighting: Lighting;
}

function Item({ name, numbers, text, light, lighting }: ItemProps): JSX.Element {
  return (
    <li>
      <button type="button" aria-current={lighting.lit === name} onClick={() => lighting.light(name, light())}>
        <code>{numbers}</code> <span>{text}</span>
      </button>
    </li>
  );
}

interface FoldProps {
  title: string;
  count: string;
  isOpenAtFirst: boolean;
  onOpen?(): void;
  children: ComponentChildren;
}

/** What is inside is drawn only while it is open, since a large board has thousands of items. */
function Fold({ title, count, isOpenAtFirst, onOpen, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  const toggle = (event: Event): void => {
    event.preventDefault();
    if (!isOpen) onOpen?.();
    setOpen(!isOpen);
  };
  return (
    <details open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, for the keyboard too. */}
      <summary onClick={toggle}>
        <Said text={title} /> <span class="aside">({count})</span>
      </summary>
      {isOpen && children}
    </details>
  );
}

export function Variables({
  variables,
  isOpen,
  lighting,
}: {
  variables: readonly Variable[];
  isOpen: boolean;
  lighting: Lighting;
}): JSX.Element {
  return (
    <Fold title="Its cell variables" count={`${variables.length}`} isOpenAtFirst={isOpen}>
      <ul class="items short" aria-label="Variables">
        {variables.map((variable) => (
          <Item
            key={variable.number}
            name={`variable ${variable.number}`}
            numbers={`${variable.number}`}
            text={variable.text}
            light={() => lightOn(lighting.puzzle, [variable])}
            lighting={lighting}
          />
        ))}
      </ul>
    </Fold>
  );
}

interface GroupProps {
  group: Group;
  isOpen: boolean;
  lighting: Lighting;
  /** If more of a long list can be shown. */
  onMore?(): void;
}

function Rest({ count, onMore }: { count: number; onMore?(): void }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <p class="aside">
      {count.toLocaleString("en")} more are like these.{" "}
      {onMore && (
        <button type="button" class="cited" onClick={onMore}>
          Show more
        </button>
      )}
    </p>
  );
}

function Candidates({ group, lighting, onMore }: Omit<GroupProps, "isOpen">): JSX.Element {
  return (
    <>
      <p>
        A candidate row is a way to fill the line that fits its clues, and all that is “known on sight” from the whole
        board. Each has a helper variable:
      </p>
      <ul class="items short" aria-label="Candidate rows">
        {group.candidates.map((row) => (
          <Item
            key={row.variable}
            name={`variable ${row.variable}`}
            numbers={`${row.variable}`}
            text={`for ${row.cells.map((cell) => (cell === PARK ? "P" : cell)).join(" ")}`}
            light={() => lightOnRow(group, row)}
            lighting={lighting}
          />
        ))}
      </ul>
      <Rest count={group.candidateCount - group.candidates.length} onMore={onMore} />
      <p>These clauses tie the helpers to the cells:</p>
    </>
  );
}

export function ClauseGroup({ group, isOpen, lighting, onMore }: GroupProps): JSX.Element {
  const { text, cells, clues, clauses, clauseCount, candidateCount } = group;
  const whole: Light = cells.length > 0 ? { focus: cells, clues } : {};
  return (
    <Fold
      title={text}
      count={counted(clauseCount, "clause")}
      isOpenAtFirst={isOpen}
      onOpen={() => lighting.light(text, whole)}
    >
      {candidateCount > 0 && <Candidates group={group} lighting={lighting} onMore={onMore} />}
      <ul class="items" aria-label="Clauses">
        {clauses.map(({ number, literals, text, named }) => (
          <Item
            key={number}
            name={`clause ${number}`}
            numbers={inNumbers(literals)}
            text={text}
            light={() => (named.length > 0 ? { ...lightOn(lighting.puzzle, named), clues } : whole)}
            lighting={lighting}
          />
        ))}
      </ul>
      <Rest count={clauseCount - clauses.length} onMore={onMore} />
    </Fold>
  );
}
