// Changes to a game, each of which gives a new one. Whether the result is allowed is for the library to say.

import type { Board, Frames, Grid, Position, Solution } from "skyqueen";
import type { ClueAt, Game, Puzzle, Queens, Rows, Skyscrapers } from "../library/types";
import { CROSS, EMPTY, QUEEN } from "../library/types";

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function square<T>(size: number, cell: (at: Position) => T): Rows<T> {
  return Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => cell([row, column])));
}

export function isSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function isEqual(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function cellOf<T>(rows: Rows<T> | null | undefined, [row, column]: Position): T | undefined {
  return rows?.[row]?.[column];
}

export function has(places: readonly (readonly unknown[])[] | undefined, place: readonly unknown[]): boolean {
  return places?.some((other) => isSame(other, place)) ?? false;
}

function mapped<T>(rows: Rows<T>, cell: (old: T, at: Position) => T): Rows<T> {
  return rows.map((cells, row) => cells.map((old, column) => cell(old, [row, column])));
}

function replaced<T>(rows: Rows<T>, at: Position, value: T): Rows<T> {
  return mapped(rows, (old, other) => (isSame(other, at) ? value : old));
}

/** What the puzzle itself has in a cell. */
export function givenAt(puzzle: Puzzle, at: Position): number {
  if (puzzle.kind === "skyscrapers") return cellOf(puzzle.givens, at) ?? EMPTY;
  return has(puzzle.placed, at) ? QUEEN : has(puzzle.blocked, at) ? CROSS : EMPTY;
}

function isOpen(game: Game, at: Position): boolean {
  return givenAt(game.puzzle, at) === EMPTY && cellOf(game.entries, at) === EMPTY;
}

export function unplayed(puzzle: Puzzle): Game {
  return {
    puzzle,
    entries: square(puzzle.size, () => EMPTY),
    marks: square(puzzle.size, () => []),
    grade: null,
    colours: null,
  };
}

/** A side without clues, or a grid without givens, may as well be left out. */
export function isSamePuzzle(one: Game, other: Game): boolean {
  const isBlank = ([key, value]: [string, unknown]): boolean =>
    ["top", "bottom", "left", "right", "givens"].includes(key)
      ? ![value].flat(2).some(Boolean)
      : isEqual(value ?? [], []);
  const stated = ({ puzzle }: Game): unknown =>
    Object.entries(puzzle)
      .filter((part) => !isBlank(part))
      .sort();
  return isEqual(stated(one), stated(other));
}

/** The same puzzle, under any name. */
export function isSameBoard(one: Game, other: Game): boolean {
  return isSamePuzzle(withName(one, ""), withName(other, ""));
}

export function withName(game: Game, name: string): Game {
  return { ...game, puzzle: { ...game.puzzle, id: name || undefined } };
}

export function hasWork({ entries, marks }: Game): boolean {
  return entries.flat().some((entry) => entry !== EMPTY) || marks.flat(2).length > 0;
}

/** A solution of queens is only each row's column. */
export function entriesOf(solution: Solution): Grid {
  return solution.map((row) => (typeof row === "number" ? solution.map((_, at) => (at === row ? QUEEN : EMPTY)) : row));
}

/** The player's work stays, except under a given. */
export function withPuzzle(game: Game, puzzle: Puzzle): Game {
  if (isSamePuzzle(game, { ...game, puzzle })) return game;
  const entries = mapped(game.entries, (old, at) => (givenAt(puzzle, at) === EMPTY ? old : EMPTY));
  return { ...game, puzzle, entries, grade: null };
}

export function restarted(game: Game): Game {
  return { ...unplayed(game.puzzle), grade: game.grade, colours: game.colours };
}

export function withEntry(game: Game, at: Position, value: number): Game {
  if (givenAt(game.puzzle, at) !== EMPTY) return game;
  // The marks wait under an entry, and go only when a cell that has none is erased.
  const erasesMarks = value === EMPTY && isOpen(game, at);
  return {
    ...game,
    entries: replaced(game.entries, at, value),
    marks: erasesMarks ? replaced(game.marks, at, []) : game.marks,
  };
}

/** A cell that is filled shows no marks, and so takes none. */
export function withMarkToggled(game: Game, at: Position, mark: number): Game {
  if (!isOpen(game, at)) return game;
  const old = cellOf(game.marks, at) ?? [];
  const marks = old.includes(mark) ? old.filter((other) => other !== mark) : [...old, mark].sort((a, b) => a - b);
  return { ...game, marks: replaced(game.marks, at, marks) };
}

/** Without the entries and marks that are none of `allowed`. */
export function withOnly(game: Game, allowed: readonly number[]): Game {
  return {
    ...game,
    entries: mapped(game.entries, (old) => (allowed.includes(old) ? old : EMPTY)),
    marks: mapped(game.marks, (old) => old.filter((mark) => allowed.includes(mark))),
  };
}

/** Each open cell gets its candidates, or with `onlyMarked`, each that has marks already. */
export function withCandidates(game: Game, { candidates }: Board, onlyMarked: boolean): Game {
  const takes = (old: readonly number[], at: Position): boolean => isOpen(game, at) && (old.length > 0 || !onlyMarked);
  return { ...game, marks: mapped(game.marks, (old, at) => (takes(old, at) ? (cellOf(candidates, at) ?? []) : old)) };
}

export function withCrosses(game: Game, cells: readonly Position[]): Game {
  return { ...game, entries: mapped(game.entries, (old, at) => (isOpen(game, at) && has(cells, at) ? CROSS : old)) };
}

export function withoutCrosses(game: Game): Game {
  return { ...game, entries: mapped(game.entries, (old) => (old === CROSS ? EMPTY : old)) };
}

/** What the hint ruled out is kept as pencil marks or crosses, so that no later hint teaches it again. */
export function withHintTaken(game: Game, { after, frames }: Frames): Game {
  const removed = frames.filter((frame) => frame.supposed.length === 0).flatMap((frame) => frame.step.removed);
  const entry = (old: number, at: Position): number =>
    (givenAt(game.puzzle, at) === EMPTY && cellOf(after?.entries, at)) || old;
  const marks = mapped(game.marks, (old, at) => (has(removed, at) && cellOf(after?.candidates, at)) || old);
  return { ...game, entries: mapped(game.entries, entry), marks };
}

export function withClue(puzzle: Skyscrapers, [side, index]: ClueAt, value: number): Skyscrapers {
  const clues = Array.from({ length: puzzle.size }, (_, other) =>
    other === index ? value : (puzzle[side]?.[other] ?? 0),
  );
  return { ...puzzle, [side]: clues };
}

export function withGiven(puzzle: Puzzle, at: Position, value: number): Puzzle {
  if (puzzle.kind === "skyscrapers") {
    return { ...puzzle, givens: square(puzzle.size, (other) => (isSame(other, at) ? value : givenAt(puzzle, other))) };
  }
  const listed = (cells: readonly Position[] | undefined, isIn: boolean): Position[] => [
    ...(cells ?? []).filter((other) => !isSame(other, at)),
    ...(isIn ? [at] : []),
  ];
  return {
    ...puzzle,
    placed: listed(puzzle.placed, value === QUEEN),
    blocked: listed(puzzle.blocked, value === CROSS),
  };
}

/** A given, or an entry in place of any given. */
export function withDigit(game: Game, at: Position, value: number, isEntry: boolean): Game {
  const set = withPuzzle(game, withGiven(game.puzzle, at, isEntry ? EMPTY : value));
  return isEntry ? withEntry(set, at, value) : set;
}

export function withEntriesGiven(game: Game): Game {
  return game.puzzle.kind === "skyscrapers" ? withPuzzle(game, { ...game.puzzle, givens: game.entries }) : game;
}

export function withGivensEntered(game: Game): Game {
  if (game.puzzle.kind !== "skyscrapers") return game;
  const { givens = game.entries, ...puzzle } = game.puzzle;
  return { ...game, puzzle, entries: givens };
}

export function withRegion(puzzle: Queens, cells: readonly Position[], region: number): Queens {
  return { ...puzzle, regions: mapped(puzzle.regions ?? [], (old, at) => (has(cells, at) ? region : old)) };
}
