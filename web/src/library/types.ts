// What `web/core` takes and gives. Positions count from 0, row first.

import type { Grade, Puzzle, Replies, Requests, Side, Step, Verdict } from "./generated";

export type * from "./generated";

export type ClueAt = readonly [side: Side, index: number];
export type Rows<T> = readonly (readonly T[])[];
export type Skyscrapers = Extract<Puzzle, { kind: "skyscrapers" }>;
export type Queens = Extract<Puzzle, { kind: "queens" }>;
export type StatedRules = Pick<Skyscrapers, "parks" | "sums" | "diagonals" | "boxes">;
export type Conclusion = Step["placed"][number];

export const GRADES: readonly Grade[] = ["easy", "medium", "hard", "expert"];

/** The numbers that stand for what is not a height. */
export const EMPTY = 0;
export const PARK = -1;
export const QUEEN = 1;
export const CROSS = -1;

export type Job = Requests["job"];
/** The file to read is a picture or any text, and goes beside the request. */
export type Request<J extends Job = Job> = J extends "read"
  ? Extract<Requests, { job: J }> & { file: Blob }
  : Extract<Requests, { job: J }>;
export type Reply<J extends Job> = Replies[J];
export type News<J extends Job> = J extends "book" ? number : J extends "verdict" ? Verdict : never;

/** What a worker posts. */
export type Answer = { news: unknown } | { reply: unknown } | { error: string; isBroken: boolean };
