// What a board is to show.

import type { Frame, Position } from "skyqueen";
import type { ClueAt, Conclusion, Puzzle, Rows } from "../library/types";
import { cellOf, has, range, square } from "../state/edits";

export interface Display {
  entries: Rows<number>;
  marks?: Rows<readonly number[]> | null;
  attacked?: readonly Position[];
  /** What a step speaks of. */
  focus?: readonly Position[];
  clues?: readonly ClueAt[];
  /** What it concludes. */
  placed?: readonly Conclusion[];
  removed?: readonly Conclusion[];
  supposed?: readonly Position[];
  wrong?: readonly Position[];
  wrongClues?: readonly ClueAt[];
  unfixed?: readonly Position[];
}

/** Candidates that a step has no use for would only hide those that it has. */
export function ofFrame({ step, board, supposed, isWide }: Frame): Display {
  const matters = (at: Position): boolean => isWide || has(step.focus, at) || has(step.removed, at);
  const marks = square(board.entries.length, (at) => (matters(at) && cellOf(board.candidates, at)) || []);
  return { ...step, entries: board.entries, attacked: board.attacked, marks, supposed };
}

/** The clues stand in rows and columns −1 and N. */
export function clueAt({ size }: Puzzle, [row, column]: Position): ClueAt | undefined {
  const isInside = (line: number): boolean => line >= 0 && line < size;
  if (isInside(row) === isInside(column)) return undefined;
  return isInside(row) ? [column < 0 ? "left" : "right", row] : [row < 0 ? "top" : "bottom", column];
}

export interface Line {
  kind: "row" | "column";
  index: number;
}

export function lineOf([side, index]: ClueAt): Line {
  return { kind: side === "left" || side === "right" ? "row" : "column", index };
}

export function cellsOf({ size }: Puzzle, { kind, index }: Line): Position[] {
  return range(0, size - 1).map((step) => (kind === "row" ? [index, step] : [step, index]));
}
