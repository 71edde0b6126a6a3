import type { JSX } from "preact";
import { Picture } from "../board/Picture";
import { bare, type Look, striped } from "../library/game";
import { Said } from "../parts/Said";
import { tapsOn } from "../play/queenMoves";
import { entriesOf, range, unplayed } from "../state/edits";
import type { Moment } from "../state/present";
import { Dialog } from "./Dialog";

const KEYS = {
  skyscrapers: [
    ["1–9", "Enter a height, and P a park"],
    ["M", "Pencil on or off; or hold Shift"],
  ],
  queens: [
    ["Q, X", "A queen, a cross"],
    ["Space", "The same as a tap"],
  ],
};

const PENCIL_TOOLS = [
  ["Pencil", "Makes small marks in a cell, for the heights that it may still have"],
  ["Fill marks", "Marks each cell that has no marks with every height that its lines do not have yet"],
  ["Tidy marks", "Removes the marks of heights that the cell's lines now have"],
];

function queensTools(look: Look): string[][] {
  return [
    ["Tap", `Tap ${tapsOn(look)}. A cross is your note that no queen stands there.`],
    ["Drag", "Crosses out each cell on the way"],
  ];
}

function Terms({ terms }: { terms: readonly string[][] }): JSX.Element {
  return (
    <dl>
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RulesDialog({ game, look }: Moment): JSX.Element {
  const keys = [
    ["Arrows", "Move about the board"],
    ...KEYS[game.puzzle.kind],
    ["Delete", "Erase"],
    ["Ctrl+Z", "Undo; with Shift, redo"],
  ];
  const puzzle = bare(look.unfinished ? { ...game, puzzle: striped(game.puzzle) } : game);
  const example = puzzle.example();
  // The words for Skyscrapers are about the top row.
  const focus = range(0, 3).flatMap((column) => (puzzle.kind === "skyscrapers" ? [[0, column] as const] : []));
  return (
    <Dialog title="Rules">
      <Said text={puzzle.instructions()} />
      <div class="example">
        <Picture game={unplayed(example.puzzle)} entries={entriesOf(example.solution)} focus={focus} />
        <p>{example.text}</p>
      </div>
      <Terms terms={puzzle.kind === "skyscrapers" ? PENCIL_TOOLS : queensTools(look)} />
      <p class="aside">In a hint, r2c3 is row 2, column 3, counted from the top left.</p>
      <details>
        <summary>Keys</summary>
        <Terms terms={keys} />
      </details>
    </Dialog>
  );
}
