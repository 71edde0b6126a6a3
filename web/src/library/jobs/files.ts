// Puzzles that come in, and go out.

import * as skyqueen from "skyqueen";
import { hasWork, isSamePuzzle } from "../../state/edits";
import { attempt } from "../attempt";
import { bare, gameOf, isProperKind, QUIETLY, withWork } from "../game";
import { NO_SOLUTION, noteOf, SEVERAL_SOLUTIONS, worded } from "../notes";
import type { Source } from "../source";
import type { Game } from "../types";

/** No list to choose from is of use past this. */
const MOST_RECORDS = 500;

/** In seconds. Opening a puzzle must not wait long to hear whether it is a proper one. */
const PATIENCE = 1;

/** In pixels. */
const STRAIGHTENED_SIDE = 800;

export interface Found {
  games: Game[];
  /** The one that was picked, or all that there is. */
  only?: Game;
  /** What to say if that has no solution, or several. */
  standing?: string;
  hasMore: boolean;
  /** If it was a picture, the board in it. */
  straightened?: skyqueen.Pixels;
  /** The game on the board, if the text can be an answer to it, and what was assumed. */
  answered?: [Game, string[]];
  /** Each bad record's fault, and what the reader assumed of the others. */
  errors: string[];
  notes: string[];
  choices: skyqueen.OtherReading[];
}

interface Request {
  source: Source;
  insisted?: skyqueen.OtherReading["options"];
  pick?: number;
  /** The one on the board. */
  game?: Game;
}

export function read({ source, insisted = {}, pick, game }: Request): Found {
  const errors: skyqueen.Note[] = [];
  const puzzles: skyqueen.Puzzle[] = [];
  const onError = (error: unknown): unknown => errors.length < MOST_RECORDS && errors.push(noteOf(error));
  const options = { ...insisted, ...QUIETLY };
  const isPicture = source instanceof ImageData;
  const games: Game[] = [];
  let hasMore = false;
  for (const puzzle of isPicture
    ? [skyqueen.read(source, options)]
    : skyqueen.readAll(source, { ...options, onError })) {
    hasMore = games.length + errors.length >= MOST_RECORDS;
    if (hasMore) break;
    attempt(() => games.push(gameOf(puzzle)) && puzzles.push(puzzle), onError);
  }
  const index = pick ?? (games.length === 1 && errors.length === 0 ? 0 : -1);
  const only = games[index];
  const puzzle = puzzles[index];
  const likelyReasons: skyqueen.Note[] = [];
  const standing = only && puzzle && standingOf(puzzle, only, (note) => likelyReasons.push(note));
  // A standing says what a picture's own note on its solutions would.
  const assumed = (puzzle ? [puzzle] : puzzles).flatMap(({ notes }) => notes);
  const notes = [...assumed.filter(({ code }) => !standing || code !== "improper"), ...likelyReasons];
  const isMeantAsPuzzle = isPicture || pick !== undefined || Object.keys(insisted).length > 0;
  // A copy of the same puzzle brings its own work along.
  const isOpenToAnswers = game && !isMeantAsPuzzle && !games.some((other) => isSamePuzzle(other, game));
  const asAnswer = isOpenToAnswers ? attempt(() => answered(game, source)) : undefined;
  // The faults of what can be an answer are not shown, but a doubt says what its choices are for.
  if (asAnswer) notes.push(...errors.filter(({ code }) => code === "doubtful"));
  return {
    games,
    only,
    standing,
    hasMore,
    straightened: isPicture ? skyqueen.straighten(source, STRAIGHTENED_SIDE) : undefined,
    answered: asAnswer,
    errors: errors.map(worded),
    notes: [...new Set(notes.map(worded))],
    choices: isPicture ? [] : skyqueen.otherReadings(source, insisted),
  };
}

/** If it has no solution, `onNote` gets the likely reasons. */
function standingOf(puzzle: skyqueen.Puzzle, game: Game, onNote: (note: skyqueen.Note) => void): string | undefined {
  const limit = isProperKind(game.puzzle) ? 2 : 1;
  // A picture in doubt is not answered for, but what was read from it is about to be shown for correction.
  const asRead = puzzle.doubt ? bare(game) : puzzle;
  const count = attempt(() => asRead.count({ limit, timeout: PATIENCE, onNote }));
  return count === 0 ? NO_SOLUTION : count === 2 ? SEVERAL_SOLUTIONS : undefined;
}

function answered(game: Game, source: Source): Found["answered"] {
  const puzzle = bare(game).withEntries(source);
  const { entries, marks } = gameOf(puzzle);
  return puzzle.toDict().entries && [{ ...game, entries, marks }, puzzle.notes.map(worded)];
}

/** Only JSON has the player's work. */
export function write({ game, format }: { game: Game; format: skyqueen.Format | "dimacs" }): string {
  const puzzle = hasWork(game) ? withWork(game) : bare(game);
  return format === "dimacs" ? puzzle.dimacs() : `${puzzle.to(format, QUIETLY)}\n`;
}
