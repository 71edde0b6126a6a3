// The JSON that `web/core` takes and gives. Positions count from 0, row first.

export type Position = readonly [row: number, column: number];
export type Side = "top" | "bottom" | "left" | "right";
export type ClueAt = readonly [side: Side, index: number];
export type Rows<T> = readonly (readonly T[])[];

export const GRADES = ["easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];
export type Engine = "both" | "backtrack" | "sat" | "textbook";

/** The numbers that stand for what is not a height. */
export const EMPTY = 0;
export const PARK = -1;
export const QUEEN = 1;
export const CROSS = -1;

export interface Rules {
  parks?: number;
  sums?: boolean;
  diagonals?: boolean;
  boxes?: readonly [high: number, wide: number];
}

export interface Skyscrapers extends Rules, Partial<Record<Side, readonly number[]>> {
  kind: "skyscrapers";
  size: number;
  id?: string | number;
  givens?: Rows<number>;
}

export interface Queens {
  kind: "queens";
  size: number;
  id?: string | number;
  regions?: Rows<number>;
  placed?: readonly Position[];
  blocked?: readonly Position[];
}

export type Puzzle = Skyscrapers | Queens;
export type Colour = readonly [red: number, green: number, blue: number];

export interface Game {
  puzzle: Puzzle;
  entries: Rows<number>;
  marks: Rows<readonly number[]>;
  grade: Grade | null;
  colours: readonly Colour[] | null;
}

export interface Picture {
  entries: Rows<number>;
  candidates: Rows<readonly number[]> | null;
  attacked: readonly Position[];
}

export interface Look {
  unfinished: string | null;
  rules: readonly string[];
  tallest: number;
  regions: readonly { label: string; colour: Colour }[];
  clashes: readonly { text: string; cells: readonly Position[]; clue?: ClueAt }[];
  isSolved: boolean;
  pencilled: Picture | null;
}

/** A queen, and a cross, have no height. */
export type Conclusion = readonly [row: number, column: number, height?: number];

export interface Frame {
  number: string;
  step: {
    technique: string;
    text: string;
    placed: readonly Conclusion[];
    removed: readonly Conclusion[];
    focus: readonly Position[];
    clues?: readonly ClueAt[];
  };
  picture: Picture;
  supposed: readonly Position[];
  isWide: boolean;
}

export interface Help {
  message: string;
  wrong: readonly Position[];
  nudge: Frame | null;
  frames: readonly Frame[];
  picture: Picture | null;
  after: Picture | null;
}

export interface Verdict {
  status: "unique" | "ambiguous" | "unsolvable";
  grade: Grade | null;
  conflict: string;
  cells: readonly Position[];
  clues: readonly ClueAt[];
}

export interface Scene {
  text: string;
  picture: Picture;
  chosen: readonly Position[];
  choices: number;
  solutions: number;
  isSolution: boolean;
}

export interface Batch<T> {
  items: readonly T[];
  /** That of the whole list, if its end was reached. */
  length: number | null;
}

export interface Found {
  games: readonly Game[];
  /** The game on the board, if the text can be an answer to it. */
  answered: readonly [Game, notes: readonly string[]] | null;
  errors: readonly string[];
  notes: readonly string[];
}

export interface Insisted {
  format?: string;
  kind?: string;
  size?: number;
}

export interface Recipe {
  seed: number;
  /** `null` for queens with regions. */
  rules: Rules | null;
  sizes: readonly number[];
  grades: readonly Grade[];
  count: number;
}

export interface Count {
  count: string;
  seconds: number;
}

type About<Reply, More = unknown> = { request: { game: Game } & More; reply: Reply };

interface Jobs {
  look: About<Look>;
  /** The file is a picture or any text. */
  read: { request: { insisted: Insisted; file: Blob; game?: Game }; reply: Found };
  fits: { request: { width: number; height: number }; reply: true };
  screenshot: { request: { width: number; height: number }; reply: Found };
  write: About<string, { format: string }>;
  link: About<string>;
  generate: { request: { recipe: Recipe }; reply: Game };
  book: {
    request: { book: { recipe: Recipe; title: string; paper: string } };
    reply: { html: string; notes: readonly string[] };
    news: number;
  };
  hint: About<Help>;
  mistake: About<Help>;
  explain: About<Help>;
  solution: About<Help>;
  verdict: About<Verdict> & { news: Verdict };
  minimize: About<Game>;
  search: About<Batch<Scene>, { engine: Engine; skip: number }>;
  solutions: About<Batch<Picture>, { skip: number }>;
  count: About<Count, { engine: Engine }>;
}

export type Job = keyof Jobs;
export type Request<J extends Job = Job> = { [Name in J]: { job: Name } & Jobs[Name]["request"] }[J];
export type Reply<J extends Job> = Jobs[J]["reply"];
export type News<J extends Job> = Jobs[J] extends { news: infer T } ? T : never;

/** What a worker posts. */
export type Answer = { news: unknown } | { reply: unknown } | { error: string; isBroken: boolean };
