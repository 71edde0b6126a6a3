// A game as it is saved, in the browser's storage or in a file. `docs/page.md` has the format.

import { attempt } from "../library/attempt";
import { lookAt } from "../library/game";
import { type Game, GRADES } from "../library/types";
import type { History } from "./history";

export const VERSION = 2;

export interface Saved extends History {
  id: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** Whether the player set the puzzle, or edited it. */
  isOwn: boolean;
  /** It stays so whatever is done to the board afterwards. */
  wasSolved: boolean;
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

export function fresh(game: Game, isOwn = false): Saved {
  return { id: newId(), changed: Date.now(), isOwn, wasSolved: false, game, undos: [], redos: [] };
}

function isSquare(rows: unknown, size: number, isCell: (cell: unknown) => boolean): boolean {
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length === size && row.every(isCell);
  return Array.isArray(rows) && rows.length === size && rows.every(isRow);
}

/** The library judges a step's values when it is taken. */
function hasTheShapeOfAGame({ id, changed, game, undos, redos }: Saved): boolean {
  const { puzzle, entries, marks, grade } = game;
  const cells = [...undos, ...redos].flatMap((step) => step.cells);
  return (
    /^[\w-]+$/.test(id) &&
    typeof id === "string" &&
    Number.isFinite(new Date(changed).getTime()) &&
    (grade === null || GRADES.includes(grade)) &&
    isSquare(entries, puzzle.size, Number.isInteger) &&
    isSquare(marks, puzzle.size, Array.isArray) &&
    [undos, redos].every(Array.isArray) &&
    cells.every(([row, column, entry, marks]) => [row, column, entry, ...marks].every(Number.isInteger))
  );
}

/** The game in a value that was read, unless it is damaged. */
export function savedIn(value: unknown): Saved | undefined {
  return attempt(() => {
    const saved = value as Saved;
    if (!hasTheShapeOfAGame(saved)) return undefined;
    const { id, changed, isOwn, wasSolved, game, undos, redos } = saved;
    return { id, changed, isOwn, wasSolved: lookAt(game).isSolved || wasSolved === true, game, undos, redos };
  });
}
