// A puzzle's formula: its parts, its size in each encoding, and its models.

import type { AtMostOne, Encoding, Excerpt, ExcerptOptions, Model } from "skyqueen";
import { attempt } from "../attempt";
import { bare, QUIETLY } from "../game";
import type { Game } from "../types";
import type { Batch, Reached } from "./watching";

export interface Style {
  encoding: Encoding;
  atMostOne: AtMostOne;
}

interface Encoded {
  game: Game;
  style: Style;
}

export type Topic = Pick<ExcerptOptions, "cells" | "clue">;

export function excerpt({ game, style, topic, limit }: Encoded & { topic: Topic; limit: number }): Excerpt {
  return bare(game).excerpt({ ...style, ...topic, limit });
}

/** `null` for a formula that is too large to make. */
export type Size = Pick<Excerpt, "variables" | "clauses"> | null;

/** `tell` gets those that are known so far. */
export function sizes(
  { game, styles }: { game: Game; styles: readonly Style[] },
  tell: (known: Size[]) => void,
): Size[] {
  const puzzle = bare(game);
  const known: Size[] = [];
  for (const style of styles) {
    known.push(attempt(() => puzzle.excerpt(style)) ?? null);
    tell(known);
  }
  return known;
}

/** A model takes far longer to find than a move of a backtracker. */
const BATCH = 12;

export function models({ game, style, skip }: Encoded & { skip: number }): Batch<Model> {
  const items = [...bare(game).models({ ...style, skip, limit: BATCH + 1, ...QUIETLY })];
  return items.length > BATCH ? { items: items.slice(0, BATCH) } : { items, length: skip + items.length };
}

/** What each engine found, and the work that it counted on the way. */
export interface Tally {
  models: number;
  conflicts: number;
  solutions: number;
  choices: number;
}

export function tally({ game, style }: Encoded, tell: (reached: Reached) => void): Tally {
  const puzzle = bare(game);
  const sat = puzzle.stats({ ...style, engine: "sat", noPresolve: true, onProgress: tell, ...QUIETLY });
  const native = { engine: "backtrack", ...QUIETLY } as const;
  const solutions = puzzle.count(native);
  return { models: sat.blocking_clauses, conflicts: sat.conflicts, solutions, choices: puzzle.stats(native).nodes };
}
