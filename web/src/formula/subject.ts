// What the reader has tapped on the board, and what to light there.

import type { CandidateRow, Group, Position, Variable } from "skyqueen";
import { cellsOf, clueAt, type Display, type Line, lineOf } from "../board/display";
import type { Topic } from "../library/jobs/formula";
import type { Puzzle } from "../library/types";
import { isSame, square } from "../state/edits";

export interface Subject extends Topic {
  heading: string;
  cells: readonly Position[];
  /** The lines that it is a part of. */
  lines: readonly Line[];
}

export type Light = Partial<Display>;

export function nameOf({ kind, index }: Line): string {
  return `${kind === "row" ? "Row" : "Column"} ${index + 1}`;
}

export function lineSubject(puzzle: Puzzle, line: Line): Subject {
  return { heading: nameOf(line), cells: cellsOf(puzzle, line), lines: [] };
}

/** The place of a missing clue stands for its line, and a corner for nothing. */
export function subjectAt(puzzle: Puzzle, at: Position): Subject | undefined {
  const clue = clueAt(puzzle, at);
  if (clue && puzzle.kind === "skyscrapers") {
    const line = lineOf(clue);
    const value = puzzle[clue[0]]?.[clue[1]];
    const heading = `The ${clue[0]} clue ${value} of ${line.kind} ${line.index + 1}`;
    return value ? { heading, clue, cells: cellsOf(puzzle, line), lines: [line] } : lineSubject(puzzle, line);
  }
  const [row, column] = at;
  if (row < 0 || row >= puzzle.size) return undefined;
  const lines: Line[] = [
    { kind: "row", index: row },
    { kind: "column", index: column },
  ];
  return { heading: `r${row + 1}c${column + 1}: row ${row + 1}, column ${column + 1}`, cells: [at], lines };
}

/** Their cells, and as pencil marks, the heights that they speak of. */
export function lightOn({ kind, size }: Puzzle, variables: readonly Variable[]): Light {
  const marks = square(size, (cell) => variables.filter(({ at }) => isSame(at, cell)).map(({ value }) => value));
  return { focus: variables.map(({ at }) => at), marks: kind === "skyscrapers" ? marks : null };
}

export function lightOnRow({ cells, clues }: Group, row: CandidateRow): Light {
  return { focus: cells, clues, placed: cells.map((at, place) => [...at, row.cells[place]]) };
}
