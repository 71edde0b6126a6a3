// Results as pages of help for a player, and as a verdict for a setter.

import type { Checked, Frames, Grade, Grid, Hinted, Position, Result, Status } from "skyqueen";
import { entriesOf } from "../../state/edits";
import { attempt } from "../attempt";
import { bare, isProperKind, QUIETLY, withWork } from "../game";
import { NO_SOLUTION, SEVERAL_SOLUTIONS, worded } from "../notes";
import type { ClueAt, Game } from "../types";

/** In seconds. After this, a conflict is shown as far as it has been narrowed down. */
const PATIENCE = 60;

export interface Help extends Frames {
  message: string;
  wrong: readonly Position[];
  /** A board to show with the message. */
  solution?: Grid;
  /** Whether the puzzle has no solution or several, so that no step is sure to suit the printed one. */
  isImproper?: boolean;
}

const NO_FRAMES: Frames = { frames: [], nudge: null, after: null };
const IMPROPER: Partial<Record<Status, string>> = { unsolvable: NO_SOLUTION, ambiguous: SEVERAL_SOLUTIONS };

function helpOf(result: Result & Partial<Hinted> & { status: Status }, standing = result.status): Help {
  const { status, summary, notes = [], wrong = [], conflicting = [], doubtful = [], frames = NO_FRAMES } = result;
  const message = [IMPROPER[standing], !IMPROPER[status] && summary, ...notes.map(worded)].filter(Boolean).join("\n");
  return { message, wrong: [...wrong, ...conflicting, ...doubtful], isImproper: standing in IMPROPER, ...frames };
}

/** A verdict on the player's work does not say whether the puzzle has several solutions. */
function judged(game: Game, result: Result & Partial<Hinted> & { status: Status }): Help {
  const isOnWork = isProperKind(game.puzzle) && ["wrong", "partial"].includes(result.status);
  const count = isOnWork ? attempt(() => bare(game).count({ limit: 2, timeout: 1, ...QUIETLY })) : 1;
  return helpOf(result, count === 2 ? "ambiguous" : result.status);
}

export function hint({ game }: { game: Game }): Help {
  return judged(game, withWork(game).hint(undefined, { frames: true }));
}

export function mistake({ game }: { game: Game }): Help {
  return judged(game, withWork(game).check(undefined, { frames: true, thorough: true }));
}

export function explain({ game }: { game: Game }): Help {
  const help = helpOf(bare(game).explain({ frames: true }));
  return help.frames.length > 0 ? { ...help, message: "" } : help;
}

export function solution({ game }: { game: Game }): Help {
  const [first, second] = bare(game).solutions({ limit: 2, ...QUIETLY });
  const several = isProperKind(game.puzzle) ? `${SEVERAL_SOLUTIONS} Here is one.` : "This is one of several solutions.";
  const message = second ? several : first ? "This is the solution." : NO_SOLUTION;
  return { ...NO_FRAMES, message, wrong: [], solution: first && entriesOf(first) };
}

export interface Verdict {
  status: Status;
  grade?: Grade;
  message: string;
  /** The likeliest typos or else the conflict, or those that are not yet fixed. */
  cells: Position[];
  clues: ClueAt[];
}

/** The grade and the full list of cells take longer than the rest, which `tell` gets first. */
export function verdict({ game }: { game: Game }, tell: (first: Verdict) => void): Verdict {
  const puzzle = bare(game);
  const first = verdictOf(puzzle.check(undefined, { timeout: PATIENCE }));
  if (first.status === "unsolvable") return first;
  tell(first);
  return verdictOf(puzzle.check(undefined, { thorough: true }));
}

function verdictOf(checked: Checked): Verdict {
  const { status, grade, summary, unfixed, crowding, conflict = [], suspects = [] } = checked;
  const blamed = suspects.length > 0 ? suspects : conflict;
  const stated = blamed.flatMap((fact): Position[] => (fact.type === "clue" ? [] : [[fact.row, fact.column]]));
  const clues = blamed.flatMap((fact): ClueAt[] => (fact.type === "clue" ? [[fact.side, fact.index]] : []));
  return { status, grade, message: summary, cells: [...(unfixed ?? crowding?.cells ?? []), ...stated], clues };
}
