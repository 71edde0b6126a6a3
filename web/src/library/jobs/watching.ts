// Following a search, and going through its solutions.

import type { Engine, Grid, Scene } from "skyqueen";
import { entriesOf } from "../../state/edits";
import { bare, QUIETLY } from "../game";
import type { Game } from "../types";

const BATCH = 400;

export interface Batch<T> {
  items: T[];
  /** That of the whole list, if its end was reached. */
  length?: number;
}

/** One more than is sent shows whether a batch is the last. */
const LISTING = { limit: BATCH + 1, ...QUIETLY };

function batchOf<T>(items: T[], skip: number): Batch<T> {
  return items.length > BATCH ? { items: items.slice(0, BATCH) } : { items, length: skip + items.length };
}

export function search({ game, engine, skip }: { game: Game; engine: Engine; skip: number }): Batch<Scene> {
  return batchOf([...bare(game).trace({ engine, skip, ...LISTING })], skip);
}

export function solutions({ game, skip }: { game: Game; skip: number }): Batch<Grid> {
  const puzzle = bare(game);
  const engine = "backtrack" as const;
  const items = Array.from(puzzle.solutions({ engine, skip, ...LISTING }), entriesOf);
  // An empty batch began somewhere past the end.
  return batchOf(items, items.length > 0 ? skip : puzzle.count({ engine, ...QUIETLY }));
}

export interface Count {
  count: bigint;
  seconds: number;
}

export interface Reached {
  /** From 0 to 1. */
  share: number;
  found: bigint;
}

export function count({ game, engine }: { game: Game; engine: Engine }, tell: (reached: Reached) => void): Count {
  const start = performance.now();
  const count = bare(game).count({ engine, bigint: true, onProgress: tell, ...QUIETLY });
  return { count, seconds: (performance.now() - start) / 1000 };
}
