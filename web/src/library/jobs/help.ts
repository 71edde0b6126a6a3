// Results as pages of help for a player, and as a verdict for a setter.

import type { Checked, Frames, Grade, Grid, Hinted, Note, Position, Result, Status } from "skyqueen";
import { entriesOf } from "../../state/edits";
import { bare, QUIETLY, withWork } from "../game";
import type { ClueAt, Game } from "../types";

/** In seconds. After this, a conflict is shown as far as it has been narrowed down. */
const PATIENCE = 60;

export interface Help extends Frames {
  status: Status;
  message: string;
  notes: readonly Note[];
  wrong: readonly Position[];
  /** A board to show with the message. */
  solution?: Grid;
}

function helpOf(result: Result & Partial<Hinted> & { status: Status }): Help {
  const { status, summary, notes = [], wrong = [], conflicting = [], doubtful = [] } = result;
  const frames = result.frames ?? { frames: [], nudge: null, after: null };
  return { status, message: summary, notes, wrong: [...wrong, ...conflicting, ...doubtful], ...frames };
}

export function hint({ game }: { game: Game }): Help {
  return helpOf(withWork(game).hint(undefined, { frames: true }));
}

export function mistake({ game }: { game: Game }): Help {
  return helpOf(withWork(game).check(undefined, { frames: true, thorough: true }));
}

export function explain({ game }: { game: Game }): Help {
  const help = helpOf(bare(game).explain({ frames: true }));
  return help.frames.length > 0 ? { ...help, message: "" } : help;
}

export function solution({ game }: { game: Game }): Help {
  const [first, second] = bare(game).solutions({ limit: 2, ...QUIETLY });
  const message = second ? "this is one of several solutions" : "this is the solution";
  const help = { message, notes: [], wrong: [], frames: [], nudge: null, after: null };
  return { ...help, status: first ? "solved" : "unsolvable", solution: first && entriesOf(first) };
}

export interface Verdict {
  status: Status;
  grade?: Grade;
  message: string;
  /** Those in the conflict, or those that are not yet fixed. */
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
  const { status, grade, summary, unfixed, crowding, conflict = [] } = checked;
  const stated = conflict.flatMap((fact): Position[] => (fact.type === "clue" ? [] : [[fact.row, fact.column]]));
  const clues = conflict.flatMap((fact): ClueAt[] => (fact.type === "clue" ? [[fact.side, fact.index]] : []));
  return { status, grade, message: summary, cells: [...(unfixed ?? crowding?.cells ?? []), ...stated], clues };
}
