// Made from the Rust types by `write-types`. Do not edit.

/**
 * The judgement of an answer. It never shows what belongs in a cell.
 */
export type AnswerChecked = {
  /**
   * `correct`, `partial` if it can still be finished, `wrong`, or `unsolvable` whatever the player does.
   */
  status: Status;
  /**
   * How many cells, or queens, are still to come.
   */
  remaining: number;
  /**
   * The rules that it breaks as it stands.
   */
  violations: ReadonlyArray<Violation>;
  /**
   * The entries that are in no solution. For a full answer, only where the puzzle is soon shown to have exactly one.
   */
  wrong: ReadonlyArray<Position>;
  /**
   * If each entry is in some solution but the answer cannot be finished: entries that cannot all be right.
   */
  conflicting: ReadonlyArray<Position>;
  /**
   * False if the search was cut short before each of those was shown to play a part.
   */
  minimal?: boolean;
  /**
   * The empty cells whose pencil marks leave out the true height, where the puzzle has exactly one solution.
   */
  doubtful?: ReadonlyArray<Position>;
  /**
   * A what-if for each wrong entry that breaks no rule yet, where there is a short one.
   */
  reasons?: ReadonlyArray<Step>;
};

/**
 * How "at most one of these" is written as clauses. `docs/encodings.md` compares them.
 */
export type AtMostOne = "auto" | "pairwise" | "product" | "sequential" | "ladder" | "commander" | "binary" | "bimander";

/**
 * A board at one moment.
 */
export type Board = {
  /**
   * The heights, givens included, with -1 for a park; or 1 for a queen and -1 for a cross. An empty cell is 0.
   */
  entries: Grid;
  /**
   * For Skyscrapers, what each cell has or may still have.
   */
  candidates: Marks | null;
  /**
   * The empty cells that some queen attacks.
   */
  attacked: ReadonlyArray<Position>;
};

/**
 * The design of a book.
 */
export type Book = {
  /**
   * In place of the kinds of its puzzles. A blank one is none.
   */
  title: string | null;
  /**
   * For the title page and the copyright page. A blank one is none.
   */
  author: string | null;
  /**
   * Black ink only. This holds for an SVG picture too.
   */
  mono: boolean;
  /**
   * The paper.
   */
  paper: Paper;
  /**
   * In place of as many puzzles as leave room for pencil marks.
   */
  per_page: number | null;
};

/**
 * One way to fill a line that fits its clues, and has no value that is ruled out on sight.
 */
export type CandidateRow = {
  /**
   * The helper that is true if the line is filled in this way, from 1.
   */
  variable: number;
  /**
   * What stands in each of the group's cells.
   */
  cells: ReadonlyArray<number>;
};

/**
 * The queens, or the heights, whose variables are true in a model.
 */
export type CellValues = ReadonlyArray<number | ReadonlyArray<number | ReadonlyArray<number>>>;

/**
 * A clause, in numbers and in words.
 */
export type Clause = {
  /**
   * Its place in the formula, from 1.
   */
  number: number;
  literals: ReadonlyArray<number>;
  text: string;
  /**
   * The cell variables among its literals.
   */
  named: ReadonlyArray<Variable>;
};

/**
 * How many clues to keep. It parses and deserialises from a number or `all`.
 */
export type Clues = number | "all";

/**
 * The kind of a fault or a note. It serialises as a word that later releases keep.
 */
export type Code =
  | "invalid"
  | "unreadable"
  | "doubtful"
  | "refused"
  | "undecided"
  | "mismatch"
  | "io"
  | "assumed"
  | "other-reading"
  | "left-out"
  | "improper"
  | "repeats"
  | "unproven"
  | "form";

/**
 * A clause of somebody's formula.
 */
export type Culprit = {
  /**
   * The line that it starts on, from 1. In a list of clauses, its place there.
   */
  line: number;
  /**
   * Its literals.
   */
  clause: ReadonlyArray<number>;
  /**
   * What it says.
   */
  text: string;
};

/**
 * How Skyscrapers clues are written as clauses.
 */
export type Encoding = "auto" | "candidates" | "compact";

/**
 * Which engine to use.
 */
export type Engine = "auto" | "sat" | "backtrack" | "both" | "textbook";

/**
 * A formula's size, and its part that is about one cell, line or clue.
 */
export type Excerpt = {
  variables: number;
  /**
   * The first variables are the cells', and the rest are helpers.
   */
  cellVariables: number;
  clauses: number;
  /**
   * The variables of the cells that were asked about.
   */
  named: ReadonlyArray<Variable>;
  groups: ReadonlyArray<Group>;
};

/**
 * The way to a puzzle's solution.
 */
export type Explained = {
  /**
   * `explained`, or without steps, `ambiguous` or `unsolvable`.
   */
  status: Status;
  /**
   * The grade of the hardest technique needed.
   */
  grade?: Grade;
  /**
   * The steps in order, without removals that no placement depends on.
   */
  steps: ReadonlyArray<Step>;
};

export type Fact =
  | { type: "clue"; side: Side; index: number; value: number; text: string }
  | { type: "given"; row: number; column: number; value: number; text: string }
  | { type: "placed"; row: number; column: number; text: string }
  | { type: "blocked"; row: number; column: number; text: string };

/**
 * A way to write puzzles or solutions as text. `docs/formats.md` describes each.
 */
export type Format =
  | "text"
  | "json"
  | "towers"
  | "puzzlink"
  | "rush01"
  | "codewars"
  | "puzzlekit"
  | "essence"
  | "leetcode"
  | "svg"
  | "html";

/**
 * Whether a formula's models, on the cell variables, are exactly a puzzle's solutions.
 */
export type FormulaChecked = {
  /**
   * `correct`, or `wrong` with one or both of `admits` and `loses`.
   */
  status: Status;
  /**
   * A model that is no solution.
   */
  admits?: CellValues;
  /**
   * The first few rules that it breaks.
   */
  violations: ReadonlyArray<Violation>;
  /**
   * A solution that has no model.
   */
  loses?: Solution;
  /**
   * The first few of the clauses that rule it out.
   */
  clauses: ReadonlyArray<Culprit>;
};

/**
 * A step, a run of like steps as one, or the start or the end of a what-if, with the board as it is before that.
 */
export type Frame = {
  /**
   * Those of its steps, as the steps cite each other: `7`, or `7.2` in the chain of step 7.
   */
  numbers: ReadonlyArray<string>;
  /**
   * For a run, the text has a line for each step after their reason. The start of a what-if places what it supposes.
   */
  step: Step;
  board: Board;
  /**
   * The cells that are filled only under the what-ifs that it is inside.
   */
  supposed: ReadonlyArray<Position>;
  /**
   * Whether it takes the candidates of the whole board to follow.
   */
  isWide: boolean;
};

/**
 * What the option `frames` adds to a result.
 */
export type Frames = {
  /**
   * Each step in turn, with the chain of a what-if between its start and its end.
   */
  frames: ReadonlyArray<Frame>;
  /**
   * For a hint, where to look.
   */
  nudge: Frame | null;
  /**
   * For a hint, the board once it is followed.
   */
  after: Board | null;
};

/**
 * Makes puzzles that have exactly one solution, or random queens boards.
 */
export type Generate = {
  /**
   * The kind of puzzle; Skyscrapers by default.
   */
  kind: Kind;
  /**
   * One size, or several: from 3 to 16 for Skyscrapers, and from 5 to 14 with regions. A theme or a pattern brings
   * its own.
   */
  size: ReadonlyArray<number>;
  /**
   * Exactly this grade, or each of several. With none, a puzzle has nothing left that could be dropped.
   *
   * An easy one keeps all its clues. An expert one takes at most three what-ifs of at most ten steps, none nested.
   */
  difficulty: ReadonlyArray<Grade>;
  /**
   * How many puzzles of each size and grade; 1 by default.
   */
  count: number;
  /**
   * The same seed gives the same puzzles.
   */
  seed: number;
  /**
   * Its explanation uses this. Without a `difficulty`, the puzzle has the technique's own grade.
   */
  technique: Technique | null;
  /**
   * Skyscrapers: clues only. That is dependable up to 9×9.
   */
  no_givens: boolean;
  /**
   * Skyscrapers: how many clues to keep.
   */
  clues: Clues | null;
  /**
   * Skyscrapers: the places of the clues and givens survive a half turn.
   */
  symmetric: boolean;
  /**
   * Queens: coloured regions.
   */
  regions: boolean;
  /**
   * Queens: this many on random cells, at peace with each other.
   */
  placed: number | null;
  /**
   * Queens: this many random cells blocked.
   */
  blocked: number | null;
  /**
   * Queens: only boards that can be completed. The queens are a part of a random solution, and no blocked cell is.
   */
  solvable: boolean;
  /**
   * The format that the puzzles are for, which must be able to hold them.
   */
  to: Format | null;
  /**
   * The time allowed for each puzzle. It deserialises from seconds.
   */
  timeout: number | null;
  /**
   * How many cells of each line stay empty.
   */
  parks: number;
  /**
   * A clue is the sum of the heights seen, not their number.
   */
  sums: boolean;
  /**
   * Both long diagonals obey the line rule too.
   */
  diagonals: boolean;
  /**
   * So does each box of this many rows and columns, as in Sudoku.
   */
  boxes: [number, number] | null;
};

/**
 * How hard a puzzle is, by the hardest [`Technique`] that it needs.
 */
export type Grade = "easy" | "medium" | "hard" | "expert";

/**
 * A square of cells, indexed by [`Position`]. Indexing off the board panics.
 */
export type Grid = ReadonlyArray<ReadonlyArray<number>>;

/**
 * The clauses of one rule or clue, as far as they are about the cells that were asked about.
 */
export type Group = {
  text: string;
  cells: ReadonlyArray<Position>;
  clues: ReadonlyArray<[Side, number]>;
  /**
   * The counts include what the `limit` leaves out of the lists.
   */
  clauseCount: number;
  clauses: ReadonlyArray<Clause>;
  candidateCount: number;
  candidates: ReadonlyArray<CandidateRow>;
};

/**
 * The user's name for a puzzle. It displays as inert text, without line breaks or control characters.
 */
export type Id = string | number;

/**
 * Which of the two puzzles something is.
 */
export type Kind = "skyscrapers" | "queens";

/**
 * The judgement of a claim about all the solutions.
 */
export type ListChecked = {
  /**
   * `correct` or `wrong`.
   */
  status: Status;
  /**
   * How many boards it lists.
   */
  listed: number;
  /**
   * Boards that are wrong or repeated, and a solution that is missing.
   */
  violations: ReadonlyArray<Violation>;
};

/**
 * All that can be said of a player's board without a search.
 */
export type Look = {
  /**
   * The rules that it breaks, and the clues that its unfinished lines can no longer meet.
   */
  clashes: ReadonlyArray<Violation>;
  /**
   * Whether it is full, but perhaps for its parks, and breaks none.
   */
  isSolved: boolean;
  board: Board;
  /**
   * The greatest height, or 0 for queens.
   */
  tallest: number;
  regions: ReadonlyArray<Region>;
};

/**
 * For each Skyscrapers cell, the heights that the player thinks it may still have. A cell without marks may have any.
 */
export type Marks = ReadonlyArray<ReadonlyArray<ReadonlyArray<number>>>;

/**
 * A model that the SAT solver found.
 */
export type Model = {
  solution: Solution;
  /**
   * The clause that is then added. It denies each of the model's true cell variables.
   */
  blocking: Clause;
};

/**
 * The way to the next height or queen.
 */
export type NextSteps = {
  /**
   * `explained`; `correct` for a full board; `ambiguous`, where the step is only a suggestion; or `unsolvable`.
   */
  status: Status;
  /**
   * The steps in order.
   */
  steps: ReadonlyArray<Step>;
  /**
   * The cells whose pencil marks leave out the true height. The steps ignore their marks.
   */
  doubtful: ReadonlyArray<Position>;
};

/**
 * Something to tell the user.
 */
export type Note = {
  /**
   * What kind of thing it is.
   */
  code: Code;
  /**
   * A sentence that is true in any front end, and safe to show.
   */
  text: string;
  /**
   * What would settle it; any one of these may.
   */
  remedies?: ReadonlyArray<Remedy>;
};

/**
 * The paper that a book is laid out for.
 */
export type Paper = "a4" | "letter" | "6x9" | "a5" | "7x10" | "8.5x11";

/**
 * A cell's place, counted from 0. It displays counted from 1, for people, and serialises as `[row, column]`.
 */
export type Position = readonly [row: number, column: number];

/**
 * Whether a puzzle has exactly one solution, with the evidence.
 */
export type PuzzleChecked = {
  /**
   * `unique`, `ambiguous` or `unsolvable`.
   */
  status: Status;
  /**
   * If it is unique and the check was thorough, its grade. Plain queens have none.
   */
  grade?: Grade;
  /**
   * If it is ambiguous, two of its solutions.
   */
  solutions?: [Solution, Solution];
  /**
   * The cells in which those two differ.
   */
  differ?: ReadonlyArray<Position>;
  /**
   * If the check was thorough, the cells in which any two differ.
   */
  unfixed?: ReadonlyArray<Position>;
  /**
   * If it is unsolvable, clues and givens, or placed queens, that contradict each other. There are none if the
   * board alone allows no solution.
   */
  conflict?: ReadonlyArray<Fact>;
  /**
   * Those of them without which, each alone, the puzzle has a solution. If it has one typo, that is among them,
   * unless the puzzle is then too hard to solve in a moment.
   */
  suspects?: ReadonlyArray<Fact>;
  /**
   * False if the search was cut short before each part of the conflict was shown to be needed.
   */
  minimal?: boolean;
  /**
   * On a queens board, lines or regions that are left too little room.
   */
  crowding?: Violation;
};

/**
 * A record's JSON.
 */
export type PuzzleJson = { id?: Id; entries?: Grid; marks?: Marks; answer?: unknown; meta?: unknown } & (
  | ({ kind: "skyscrapers" } & SkyscrapersKeys)
  | ({ kind: "queens" } & QueensKeys)
);

export type QueensKeys = {
  size: number;
  regions?: ReadonlyArray<ReadonlyArray<number>>;
  placed?: ReadonlyArray<Position>;
  blocked?: ReadonlyArray<Position>;
};

/**
 * How hard a puzzle is.
 */
export type Rated = {
  /**
   * `explained`, or without a grade, `ambiguous` or `unsolvable`.
   */
  status: Status;
  /**
   * The grade of the hardest technique needed.
   */
  grade?: Grade;
  /**
   * A number that orders puzzles of one kind and size by effort: from 1000 to 1999 for an easy one, and so on.
   */
  score?: number;
  /**
   * How often each technique is used, outside the chains of what-ifs. If the puzzle takes more than three of those
   * or a long one, this counts all steps up to the first such.
   */
  techniques?: { [key in Technique]?: number };
};

/**
 * What a [`Reader`](crate::Reader) is told. By default it works everything out from the text.
 */
export type ReadOptions = {
  /**
   * The format, in place of recognition.
   */
  format: Format | null;
  /**
   * The kind of puzzle, which a grid of blanks alone does not show. Any other kind is an error.
   */
  kind: Kind | null;
  /**
   * The size, which a frame with few clues may not show. Any other size is an error.
   */
  size: number | null;
  /**
   * The order of the sides in one list of clues, or in four lists without names.
   */
  sides: SideOrder | null;
  /**
   * Skyscrapers rules to add to those that the text states.
   */
  rules: Rules;
};

/**
 * Another way to read a text.
 */
export type Reading = {
  /**
   * A few words for it.
   */
  label: string;
  /**
   * What to read the text with.
   */
  options: ReadOptions;
};

/**
 * How the sentences speak of a region.
 */
export type Region = {
  label: string;
  /**
   * Red, green and blue.
   */
  colour: [number, number, number];
};

/**
 * What the user could do about a fault or a note.
 */
export type Remedy =
  | { type: "format"; value: string }
  | { type: "kind"; value: string }
  | { type: "size"; value: number | null }
  | { type: "rule"; value: string }
  | { type: "sides"; value: string }
  | { type: "separate-work" }
  | { type: "last" }
  | { type: "formula" }
  | { type: "show-reading" }
  | { type: "strict" }
  | { type: "weights" };

/**
 * The optional rules of a Skyscrapers puzzle. They combine freely; the default is the classic game.
 */
export type Rules = {
  /**
   * How many cells of each line stay empty.
   */
  parks: number;
  /**
   * A clue is the sum of the heights seen, not their number.
   */
  sums: boolean;
  /**
   * Both long diagonals obey the line rule too.
   */
  diagonals: boolean;
  /**
   * So does each box of this many rows and columns, as in Sudoku.
   */
  boxes: [number, number] | null;
};

/**
 * One move of a backtracker.
 */
export type Scene = {
  text: string;
  board: Board;
  /**
   * What the latest open choice filled in.
   */
  chosen: ReadonlyArray<Position>;
  /**
   * How many choices and solutions there have been.
   */
  choices: number;
  solutions: number;
  isSolution: boolean;
};

/**
 * How to search. In a request, these keys stand beside the request's own.
 */
export type Search = {
  /**
   * The engine.
   */
  engine: Engine;
  /**
   * How Skyscrapers clues become clauses.
   */
  encoding: Encoding;
  /**
   * How "at most one" becomes clauses.
   */
  at_most_one: AtMostOne;
  /**
   * Gives varisat exactly the formula that [`Encode`](super::Encode) makes.
   */
  no_presolve: boolean;
  /**
   * The time allowed for each puzzle. It deserialises from seconds.
   */
  timeout: number | null;
};

/**
 * The edge of the board from which a clue looks in.
 */
export type Side = "top" | "bottom" | "left" | "right";

/**
 * An order of the four sides, each of which runs from left to right or from top to bottom.
 */
export type SideOrder = string | ReadonlyArray<"top" | "bottom" | "left" | "right">;

/**
 * The sides are always written, though they may be left out when read.
 */
export type SkyscrapersKeys = {
  size: number;
  top?: ReadonlyArray<number>;
  bottom?: ReadonlyArray<number>;
  left?: ReadonlyArray<number>;
  right?: ReadonlyArray<number>;
  givens?: Grid;
  parks?: number;
  sums?: boolean;
  diagonals?: boolean;
  boxes?: [number, number];
};

/**
 * A filled board.
 */
export type Solution = Grid | ReadonlyArray<number>;

/**
 * What a search cost. A field is 0 if the engine that it describes did not run.
 */
export type Stats = {
  /**
   * Wall-clock time.
   */
  seconds: number;
  /**
   * Choices that the backtracker made.
   */
  nodes: number;
  /**
   * Variables in the formula.
   */
  variables: number;
  /**
   * Clauses in the formula.
   */
  clauses: number;
  /**
   * Skyscrapers lines encoded with candidate rows.
   */
  candidate_lines: number;
  /**
   * Skyscrapers lines in the compact encoding.
   */
  compact_lines: number;
  /**
   * Conflicts that varisat learnt from, if they were [counted](crate::Solver::count_conflicts).
   */
  conflicts: number;
  /**
   * Clauses that a listing added to rule out the solutions that it had found.
   */
  blocking_clauses: number;
};

/**
 * What a result comes to. It prints and serialises as the `status` of the JSON.
 */
export type Status =
  | "solved"
  | "unsolvable"
  | "unique"
  | "ambiguous"
  | "correct"
  | "partial"
  | "wrong"
  | "explained"
  | "agreed"
  | "invalid"
  | "undecided"
  | "mismatch";

/**
 * One deduction.
 */
export type Step = {
  /**
   * The kind of reasoning.
   */
  technique: Technique;
  /**
   * The reasoning in words, in which `r2c3` is row 2, column 3, counted from 1.
   */
  text: string;
  /**
   * What it fills in. That also rules the height out of the cell's lines and box, which is not listed.
   * For a queen, the [`Cell`] is [`Cell::Unknown`], here and in `removed`, and JSON has only the row and the column.
   */
  placed: ReadonlyArray<readonly [row: number, column: number, height?: number]>;
  /**
   * The candidates that it rules out, or the cells that it crosses out.
   */
  removed: ReadonlyArray<readonly [row: number, column: number, height?: number]>;
  /**
   * The cells that its reason speaks of.
   */
  focus: ReadonlyArray<Position>;
  /**
   * The clues that its reason speaks of, each as its side and its place along that side.
   */
  clues?: ReadonlyArray<[Side, number]>;
  /**
   * The earlier steps of the same list that it relies on, counted from 1. A what-if has those that its chain needs.
   */
  because: ReadonlyArray<number>;
  /**
   * For a what-if, the steps from the assumption to the contradiction. They hold only under that assumption.
   */
  chain?: ReadonlyArray<Step>;
};

/**
 * A kind of reasoning. Those for each puzzle are ordered easiest first.
 */
export type Technique =
  | "contradiction"
  | "clue-at-a-glance"
  | "naked-single"
  | "hidden-single"
  | "seen-so-far"
  | "too-many-seen"
  | "too-few-seen"
  | "intersection"
  | "naked-set"
  | "hidden-set"
  | "one-clue"
  | "x-wing"
  | "fish"
  | "chain"
  | "both-clues"
  | "last-cell"
  | "confined"
  | "wipe-out"
  | "confined-pair"
  | "confined-set"
  | "line-pair"
  | "what-if"
  | "suggestion";

/**
 * A cell variable.
 */
export type Variable = {
  number: number;
  /**
   * What it says when it is true.
   */
  text: string;
  at: Position;
  /**
   * Its height, or -1 for a park, or 1 for a queen.
   */
  value: number;
};

/**
 * A broken rule. It displays as a sentence in a player's terms.
 */
export type Violation = {
  /**
   * The sentence.
   */
  text: string;
  /**
   * The cells involved.
   */
  cells: ReadonlyArray<Position>;
  /**
   * The clue that is broken, if it is one, as its side and its place along that side.
   */
  clue?: [Side, number];
};
