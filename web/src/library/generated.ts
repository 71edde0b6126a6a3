// Made from the Rust types by `web/types`. Do not edit.

export type Batch<T> = {
  items: ReadonlyArray<T>;
  /**
   * That of the whole list, if its end was reached.
   */
  length: number | null;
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
   * The paper.
   */
  paper: Paper;
  /**
   * In place of as many puzzles as leave room for pencil marks.
   */
  per_page: number | null;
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

export type Count = {
  /**
   * As text, since it may be more than JavaScript's numbers hold.
   */
  count: string;
  seconds: number;
};

/**
 * Which engine to use.
 */
export type Engine = "auto" | "sat" | "backtrack" | "both" | "textbook";

/**
 * A way to write puzzles or solutions as text. `docs/formats.md` describes each.
 *
 * ```
 * use skyqueen::{Format, Puzzle, Record};
 *
 * let puzzle: Puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
 * assert_eq!(Format::Rush01.write_puzzle(&Record::new(puzzle))?, "1 2 2 3 2 1 1 2 3 2 2 1");
 * # Ok::<(), skyqueen::Error>(())
 * ```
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

export type Found = {
  games: ReadonlyArray<Game>;
  hasMore: boolean;
  /**
   * The game on the board, if the text can be an answer to it.
   */
  answered: [Game, ReadonlyArray<Note>] | null;
  /**
   * Each bad record's fault, and what the reader assumed of the others.
   */
  errors: ReadonlyArray<Note>;
  notes: ReadonlyArray<Note>;
};

/**
 * A step, with the board as it is before the step.
 */
export type Frame = {
  /**
   * As the steps cite each other: `7`, or `7.2` in the chain of step 7.
   */
  number: string;
  step: Step;
  picture: Picture;
  /**
   * The cells of the what-ifs that it is inside.
   */
  supposed: ReadonlyArray<Position>;
  /**
   * Whether it takes the candidates of the whole board to follow.
   */
  isWide: boolean;
};

export type Game = {
  /**
   * Its regions may still be too few.
   */
  puzzle: Puzzle;
  entries: Grid;
  marks: ReadonlyArray<ReadonlyArray<ReadonlyArray<number>>>;
  grade: Grade | null;
  /**
   * Each region's colour, if a screenshot or emoji gave them.
   */
  colours: ReadonlyArray<[number, number, number]> | null;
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
   * One size, or several.
   */
  size: ReadonlyArray<number>;
  /**
   * Exactly this grade, or each of several. With none, a puzzle has nothing left that could be dropped.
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
   * Skyscrapers: clues only.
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
 *
 * ```
 * use skyqueen::Grade;
 *
 * assert!("hard".parse::<Grade>()? > Grade::Medium);
 * assert_eq!(Grade::Expert.to_string(), "expert");
 * # Ok::<(), skyqueen::Error>(())
 * ```
 */
export type Grade = "easy" | "medium" | "hard" | "expert";

/**
 * A square of cells, indexed by [`Position`]. Indexing off the board panics.
 *
 * It prints as plain rows and serialises as a list of rows, and it parses from either.
 *
 * ```
 * use skyqueen::{Cell, Grid, Position};
 *
 * let mut grid = Grid::from_rows([[1, 2], [2, 0]])?;
 * assert_eq!(grid.to_string(), "1 2\n2 .");
 * grid[Position::new(1, 1)] = Cell::Height(1);
 * assert_eq!(grid, "[[1,2],[2,1]]".parse()?);
 * # Ok::<(), skyqueen::Error>(())
 * ```
 */
export type Grid = ReadonlyArray<ReadonlyArray<number>>;

export type Help = {
  status: Status;
  message: string;
  notes: ReadonlyArray<Note>;
  wrong: ReadonlyArray<Position>;
  /**
   * Where to look, before the `frames` say why.
   */
  nudge: Frame | null;
  frames: ReadonlyArray<Frame>;
  /**
   * A board to show with the message.
   */
  picture: Picture | null;
  /**
   * The player's board once the hint is followed.
   */
  after: Picture | null;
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
 * All that can be said of a game at once, without a search.
 */
export type Look = {
  /**
   * Why the regions do not make a puzzle yet.
   */
  unfinished: string | null;
  rules: ReadonlyArray<string>;
  tallest: number;
  regions: ReadonlyArray<RegionLook>;
  clashes: ReadonlyArray<Violation>;
  isSolved: boolean;
  /**
   * The board with every candidate, or with every attacked cell.
   */
  pencilled: Picture | null;
};

/**
 * For each Skyscrapers cell, the heights that the player thinks it may still have. A cell without marks may have any.
 *
 * It serialises as a list of rows, in which each cell is a list of [numbers](Cell::number).
 *
 * ```
 * use skyqueen::{Cell, Marks, Position};
 *
 * let mut marks = Marks::new(2)?;
 * marks.add(Position::new(0, 1), Cell::Height(2))?;
 * assert_eq!(serde_json::to_string(&marks)?, "[[[],[2]],[[],[]]]");
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
export type Marks = ReadonlyArray<ReadonlyArray<ReadonlyArray<number>>>;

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
export type Paper = "a4" | "letter" | "6x9";

export type Picture = { entries: Grid; candidates: Marks | null; attacked: ReadonlyArray<Position> };

/**
 * A cell's place, counted from 0. It displays counted from 1, for people, and serialises as `[row, column]`.
 */
export type Position = readonly [row: number, column: number];

export type Printed = { html: string; notes: ReadonlyArray<Note> };

/**
 * A record's JSON.
 */
export type Puzzle = { id?: Id; entries?: Grid; marks?: Marks; answer?: unknown; meta?: unknown } & (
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
 * What a [`Reader`](super::Reader) is told. By default it works everything out from the text.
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
   * Skyscrapers rules to add to those that the text states.
   */
  rules: Rules;
};

export type RegionLook = { label: string; colour: [number, number, number] };

/**
 * What the user could do about a fault or a note.
 */
export type Remedy =
  | { type: "format"; value: string }
  | { type: "kind"; value: string }
  | { type: "size"; value: number | null }
  | { type: "rule"; value: string }
  | { type: "separate-work" }
  | { type: "show-reading" }
  | { type: "strict" }
  | { type: "weights" };

export type Replies = {
  look: Look;
  read: Found;
  fits: null;
  screenshot: Found;
  write: string;
  link: string;
  generate: Game;
  book: Printed;
  minimize: Game;
  hint: Help;
  mistake: Help;
  explain: Help;
  solution: Help;
  verdict: Verdict;
  search: Batch<Scene>;
  solutions: Batch<Picture>;
  count: Count;
};

export type Requests =
  | { job: "look"; game: Game }
  | { job: "read"; insisted: Partial<ReadOptions>; game: Game | null }
  | { job: "fits"; width: number; height: number }
  | { job: "screenshot"; width: number; height: number }
  | { job: "write"; game: Game; format: string }
  | { job: "link"; game: Game }
  | { job: "generate"; recipe: Partial<Generate> }
  | { job: "book"; recipe: Partial<Generate>; book: Partial<Book> }
  | { job: "minimize"; game: Game }
  | { job: "hint"; game: Game }
  | { job: "mistake"; game: Game }
  | { job: "explain"; game: Game }
  | { job: "solution"; game: Game }
  | { job: "verdict"; game: Game }
  | { job: "search"; game: Game; engine: Engine; skip: number }
  | { job: "solutions"; game: Game; skip: number }
  | { job: "count"; game: Game; engine: Engine };

/**
 * The optional rules of a Skyscrapers puzzle. They combine freely; the default is the classic game.
 *
 * They print and parse as in the header of the text format.
 *
 * ```
 * let mut rules = skyqueen::Rules::default();
 * rules.parks = 1;
 * rules.boxes = Some((2, 3));
 * assert_eq!(rules, "parks=1 boxes=2x3".parse()?);
 * assert_eq!(skyqueen::Skyscrapers::new(6, rules)?.tallest(), 5);
 * # Ok::<(), skyqueen::Error>(())
 * ```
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

export type Scene = {
  text: string;
  picture: Picture;
  /**
   * What the latest open choice filled in.
   */
  chosen: ReadonlyArray<Position>;
  choices: number;
  solutions: number;
  isSolution: boolean;
};

/**
 * The edge of the board from which a clue looks in.
 */
export type Side = "top" | "bottom" | "left" | "right";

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

export type Verdict = {
  status: Status;
  grade: Grade | null;
  message: string;
  /**
   * Those in the conflict, or those that are not yet fixed.
   */
  cells: ReadonlyArray<Position>;
  clues: ReadonlyArray<[Side, number]>;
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
