// A search as an iterator.

import { tell } from "./core.js";
import type { ListingOptions } from "./types.js";

/** Passes over `skip` items, and hands each further one to `take` while that returns true. Returns the notes. */
type Run = (skip: number, take: (json: string) => boolean) => string;

/** A list with a limit this short is most likely wanted whole. */
const SHORT = 1000;
const GROWTH = 4;

/**
 * WebAssembly cannot pause a search. It always takes the same way, so each batch runs it again from the start. The
 * batches grow, which keeps all the runs together within a third more than the last.
 */
export function* lazily<T>(run: Run, options: ListingOptions): Generator<T, void, undefined> {
  const { skip = 0, limit = Infinity } = options;
  if (![skip, options.limit ?? 0].every((number) => Number.isInteger(number) && number >= 0 && number < 2 ** 32)) {
    throw new RangeError("skip and limit must be whole numbers from 0 to 2³² − 1");
  }
  for (let done = 0, goal = limit <= SHORT ? limit : 1; done < limit; goal = Math.min(limit, goal * GROWTH)) {
    const batch: string[] = [];
    let ending: { notes: string } | { error: unknown };
    try {
      ending = { notes: run(skip + done, (item) => done + batch.push(item) < goal) };
    } catch (error) {
      // What was found before a time-out still counts.
      ending = { error };
    }
    for (const item of batch) yield JSON.parse(item);
    if ("error" in ending) throw ending.error;
    done += batch.length;
    if (done < goal) return tell(JSON.parse(ending.notes), options);
  }
}
