// What the package takes and gives, beyond the library's own JSON. Positions count from 0, row first.

import type * as Json from "./generated.js";

type Camel<Key> = Key extends `${infer First}_${infer Rest}` ? `${First}${Capitalize<Camel<Rest>>}` : Key;

/** The keys of a request in camel case, any of which may be left out. */
type Options<T> = { [Key in keyof T as Camel<Key>]?: T[Key] | undefined };

/** Text, a file's bytes, or an object or a list that stands for its JSON. */
export type Source = string | ArrayBuffer | ArrayBufferView | object;

/** Four bytes for each pixel, as a canvas's `getImageData` gives them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export interface Noting {
  /** Gets each note for which the result has no place. By default they go to `console.warn`. */
  onNote?: (note: Json.Note) => void;
}

/** What the reader would otherwise work out, and rules to add to Skyscrapers. */
export type ReadingOptions = Options<Omit<Json.ReadOptions, "rules"> & Json.Rules> & Noting;

/** Another way to read a text. */
export interface OtherReading {
  label: string;
  options: Omit<ReadingOptions, "onNote">;
}

/** A `timeout` is in seconds. Without an `engine`, an `encoding`, an `atMostOne` or `noPresolve` chooses `sat`. */
export type SearchOptions = Options<Json.Search>;

export interface ListingOptions extends SearchOptions, Noting {
  /** Passes over this many. */
  skip?: number;
  /** Ends after this many more. */
  limit?: number;
  /** On an empty queens board, takes one solution for each class under rotation and reflection. */
  fundamental?: boolean;
}

export interface CountOptions extends Omit<ListingOptions, "skip"> {
  /** Is called about ten times a second, with an estimate from 0 to 1 of what is done, and the count so far. */
  onProgress?: (progress: { share: number; found: bigint }) => void;
}

export interface ExcerptOptions extends Pick<SearchOptions, "encoding" | "atMostOne" | "timeout"> {
  /** Gives these cells' variables, and the clauses with any of those in each rule that is about all of the cells. */
  cells?: readonly Json.Position[] | undefined;
  /** Gives this clue's clauses in place of the rules'. */
  clue?: readonly [Json.Side, number] | undefined;
  /** How many clauses and candidate rows of each rule to give at most. */
  limit?: number;
}

export interface FormulaOptions extends Pick<SearchOptions, "encoding" | "atMostOne"> {
  /** Leaves out the clauses that only fix helpers, so that a solution may have several models. */
  loose?: boolean;
  /** On an empty queens board, keeps one model for each class under rotation and reflection. */
  fundamental?: boolean;
}

export interface StepOptions extends SearchOptions {
  /** Adds `frames`: each step with the board that it is about, for a game to draw. */
  frames?: boolean;
}

export interface Numbered {
  /** A cell's variable in `r`, `c`, `h` and `n`, all from 1, such as `100*r + 10*c + h`. By default it is ours. */
  numbering?: string | undefined;
}

export interface CheckOptions extends StepOptions, Numbered {
  thorough?: boolean;
  /** Of several boards in the answer, takes the last. */
  last?: boolean;
  /** To judge in place of an answer: DIMACS as text or as a file's bytes, or a list of clauses. */
  formula?: string | ArrayBuffer | ArrayBufferView | readonly (readonly number[])[] | undefined;
}

export interface GenerateOptions extends Options<Omit<Json.Generate, "size" | "difficulty" | "seed" | "to">>, Noting {
  /** A theme or a pattern brings its own. */
  size?: number | readonly number[] | undefined;
  /** Keeps every clue, given and rule of this puzzle, which may be anything that `read` takes. */
  theme?: Source | undefined;
  /** Has clues and givens in just the places of this one. */
  pattern?: Source | undefined;
  difficulty?: Json.Grade | readonly Json.Grade[] | undefined;
  /** A whole number below 2⁶⁴. From 2⁵³ on, it must be a `bigint` or a string of digits. */
  seed?: number | bigint | string | undefined;
  /** Makes none of these puzzles, nor a rotation or mirror image of one. */
  exclude?: Iterable<object>;
}

export type BookOptions = Options<Json.Book> & Noting;

/** Its enumerable keys are those of the command line's JSON. */
export interface Result {
  id?: Json.Id;
  kind: Json.Kind;
  size: number;
  notes?: readonly Json.Note[];
  /** What it comes to, without drawings or steps. The wording may change between releases. */
  readonly summary: string;
  /** All of it, as the command line prints it. */
  readonly text: string;
  /** With the option of that name. */
  readonly frames?: Json.Frames;
}

/** Which keys it has depends on whether a puzzle was judged, an answer, a list of all the solutions, or a formula. */
export type Checked = Result &
  Partial<Json.PuzzleChecked & Json.AnswerChecked & Json.ListChecked & Json.FormulaChecked> &
  Judged;

/** It has the next steps, or if the status is `wrong`, the player's mistake. */
export type Hinted = Result & Partial<Json.NextSteps & Json.AnswerChecked> & Judged;

interface Judged {
  status: Json.Status;
}
