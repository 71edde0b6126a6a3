// Puzzles that come in, and go out.

import * as skyqueen from "skyqueen";
import { hasWork, isSamePuzzle } from "../../state/edits";
import { bare, gameOf, QUIETLY, withWork } from "../game";
import { noteOf } from "../notes";
import type { Source } from "../source";
import type { Game } from "../types";

/** No list to choose from is of use past this. */
const MOST_RECORDS = 500;

export interface Found {
  games: Game[];
  hasMore: boolean;
  /** The game on the board, if the text can be an answer to it. */
  answered?: [Game, readonly skyqueen.Note[]];
  /** Each bad record's fault, and what the reader assumed of the others. */
  errors: skyqueen.Note[];
  notes: skyqueen.Note[];
}

interface Reading {
  source: Source;
  insisted: Pick<skyqueen.ReadingOptions, "format" | "kind" | "size">;
  /** The one on the board. */
  game?: Game;
}

export function read({ source, insisted, game }: Reading): Found {
  const found: Found = { games: [], hasMore: false, errors: [], notes: [] };
  const onError = (error: unknown): unknown => found.errors.length < MOST_RECORDS && found.errors.push(noteOf(error));
  const onNote = (note: skyqueen.Note): unknown =>
    found.notes.some(({ text }) => text === note.text) || found.notes.push(note);
  let latest: skyqueen.Puzzle | undefined;
  const [options, isPicture] = [{ ...insisted, onNote }, source instanceof ImageData];
  for (latest of isPicture ? [skyqueen.read(source, options)] : skyqueen.readAll(source, { ...options, onError })) {
    found.hasMore = found.games.length + found.errors.length >= MOST_RECORDS;
    if (found.hasMore) break;
    attempt(() => latest && found.games.push(gameOf(latest)), onError);
  }
  // If it is unsolvable, the notes give likely reasons. Opening a puzzle must not wait long for them.
  if (found.games.length === 1 && found.errors.length === 0) attempt(() => latest?.solve({ timeout: 1, onNote }));
  // A copy of the same puzzle brings its own work along.
  const isOpenToAnswers = game && !isPicture && !found.games.some((other) => isSamePuzzle(other, game));
  return isOpenToAnswers ? { ...found, answered: attempt(() => answered(game, source)) } : found;
}

function answered(game: Game, source: Source): Found["answered"] {
  const puzzle = bare(game).withEntries(source);
  const { entries, marks } = gameOf(puzzle);
  return puzzle.toDict().entries && [{ ...game, entries, marks }, puzzle.notes];
}

function attempt<T>(work: () => T, onError?: (error: unknown) => void): T | undefined {
  try {
    return work();
  } catch (error) {
    onError?.(error);
    return undefined;
  }
}

/** Only JSON has the player's work. */
export function write({ game, format }: { game: Game; format: skyqueen.Format | "dimacs" }): string {
  const puzzle = hasWork(game) ? withWork(game) : bare(game);
  return format === "dimacs" ? puzzle.dimacs() : `${puzzle.to(format, QUIETLY)}\n`;
}
