// The package's types under the page's names, and the page's own. Positions count from 0, row first.

import type { Grade, Grid, Marks, PuzzleJson, Side, Step } from "skyqueen";

export type Puzzle = PuzzleJson;
export type ClueAt = readonly [side: Side, index: number];
export type Rows<T> = readonly (readonly T[])[];
export type Skyscrapers = Extract<Puzzle, { kind: "skyscrapers" }>;
export type Queens = Extract<Puzzle, { kind: "queens" }>;
export type StatedRules = Pick<Skyscrapers, "parks" | "sums" | "diagonals" | "boxes">;
export type Conclusion = Step["placed"][number];
export type Colour = readonly [red: number, green: number, blue: number];

/** A puzzle with the player's work on it. */
export interface Game {
  /** Its regions may still be too few. */
  puzzle: Puzzle;
  entries: Grid;
  marks: Marks;
  grade: Grade | null;
  /** Each region's, or `null` for the usual ones. */
  colours: readonly Colour[] | null;
}

export const GRADES: readonly Grade[] = ["easy", "medium", "hard", "expert"];

/** The numbers that stand for what is not a height. */
export const EMPTY = 0;
export const PARK = -1;
export const QUEEN = 1;
export const CROSS = -1;
