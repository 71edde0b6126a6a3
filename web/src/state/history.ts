// The way back and forth through one game. A step holds only what it changes, so that a long history can be saved.

import type { Position } from "skyqueen";
import type { Game } from "../library/types";
import { cellOf, isEqual, isSame, square } from "./edits";

type Change = readonly [row: number, column: number, entry: number, marks: readonly number[]];

interface Patch extends Partial<Pick<Game, "puzzle" | "grade">> {
  cells: readonly Change[];
}

export interface History {
  game: Game;
  /** The last of each is the next to be applied. */
  undos: readonly Patch[];
  redos: readonly Patch[];
}

const MOST_UNDOS = 500;

function changeAt({ entries, marks }: Game, at: Position): Change {
  return [...at, cellOf(entries, at) ?? 0, cellOf(marks, at) ?? []];
}

function between(from: Game, to: Game): Patch {
  const cells = square(to.puzzle.size, (at) => changeAt(to, at))
    .flat()
    .filter((cell) => !isEqual(cell, changeAt(from, [cell[0], cell[1]])));
  const { puzzle, grade } = to;
  return isEqual([from.puzzle, from.grade], [puzzle, grade]) ? { cells } : { cells, puzzle, grade };
}

function patched(game: Game, { cells, ...setting }: Patch): Game {
  const after = square(game.puzzle.size, (at) => cells.find((cell) => isSame(cell, at)) ?? changeAt(game, at));
  const entries = after.map((row) => row.map((cell) => cell[2]));
  const marks = after.map((row) => row.map((cell) => cell[3]));
  return { ...game, ...setting, entries, marks };
}

export function undone({ game, undos, redos }: History): History {
  const earlier = patched(game, undos.at(-1) ?? { cells: [] });
  return { game: earlier, undos: undos.slice(0, -1), redos: [...redos, between(earlier, game)] };
}

export function redone({ game, undos, redos }: History): History {
  const mirrored = undone({ game, undos: redos, redos: undos });
  return { game: mirrored.game, undos: mirrored.redos, redos: mirrored.undos };
}

export function extended(history: History, game: Game): History {
  return { game, undos: [...history.undos, between(game, history.game)].slice(-MOST_UNDOS), redos: [] };
}
