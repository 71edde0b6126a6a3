// A puzzle, with a method for each of the library's jobs.

import { Record as Handle } from "../generated/core.js";
import { call, freeing, SkyqueenError, tell, toBytes } from "./core.js";
import type * as Json from "./generated.js";
import { fromJson, toOptions } from "./json.js";
import { lazily } from "./lazy.js";
import type {
  Checked,
  CheckOptions,
  CountOptions,
  ExcerptOptions,
  FormulaOptions,
  Hinted,
  ListingOptions,
  Noting,
  Numbered,
  Result,
  SearchOptions,
  Source,
  StepOptions,
} from "./types.js";

interface Told<T> {
  value: T;
  notes: Json.Note[];
  summary?: string;
  text?: string;
  frames?: Json.Frames;
}

type About = [Json.Kind, number, Json.Id | null, unknown, Json.Note[], Json.Note | null];

/**
 * A puzzle, with any name and player's work that came with it. `read`, `queens` and `generate` make one, and it never
 * changes.
 *
 * An `answer` is a list as `solve` gives it, with 0 in an empty cell, or anything else that the command line takes
 * for one. Without it, the puzzle's own entries are used.
 */
export class Puzzle {
  readonly kind: Json.Kind;
  readonly size: number;
  /** Its name. Here and in `meta`, a whole number of 2⁵³ or more is a string of its digits. */
  readonly id: Json.Id | null;
  /** What its JSON had under `meta`. A generated puzzle has its grade and score there. */
  readonly meta: unknown;
  /** What the reader had to assume. */
  readonly notes: readonly Json.Note[];
  /**
   * Why it may not be the puzzle in its picture. It can then be written and drawn, but is not answered. To accept the
   * reading as it is, use `read(puzzle.toDict())`.
   */
  readonly doubt: Json.Note | null;
  // It holds none of the compiled half's memory, so it needs no freeing.
  readonly #json: string;
  readonly #extras: string;

  /** @internal It uses up the handle. */
  constructor(handle: Handle) {
    if (!(handle instanceof Handle)) throw new TypeError("a Puzzle is made by read, queens or generate");
    const { about, json, extras } = call(() =>
      freeing(handle, () => ({ about: handle.about(), json: handle.to_json(), extras: handle.extras() })),
    );
    [this.kind, this.size, this.id, this.meta, this.notes, this.doubt] = fromJson<About>(about);
    this.#json = json;
    this.#extras = extras;
  }

  /** @internal The handle lasts as long as the work. */
  withHandle<T>(work: (handle: Handle) => T): T {
    return call(() => freeing(Handle.restore(this.#json, this.#extras), work));
  }

  /** One solution, or `null` if there is none. */
  solve(options: SearchOptions & Noting = {}): Json.Solution | null {
    return this.#value("solve", options);
  }

  /** Every solution, each found when it is needed. */
  solutions(options: ListingOptions = {}): Generator<Json.Solution, void, undefined> {
    const asked = toOptions({ ...options, skip: null, limit: null });
    return lazily((skip, take) => this.withHandle((handle) => handle.solutions(asked, skip, take)), options);
  }

  /** Every move of the `textbook` or `backtrack` engine, on its way through all the solutions. */
  trace(options: ListingOptions = {}): Generator<Json.Scene, void, undefined> {
    const asked = toOptions({ ...options, engine: options.engine ?? "textbook", skip: null, limit: null });
    return lazily((skip, take) => this.withHandle((handle) => handle.trace(asked, skip, take)), options);
  }

  /** Each model of the formula in `clauses`, as varisat finds them, with the blocking clause that is then added. */
  models(options: Omit<ListingOptions, "engine" | "fundamental"> = {}): Generator<Json.Model, void, undefined> {
    const asked = toOptions({ ...options, skip: null, limit: null });
    return lazily((skip, take) => this.withHandle((handle) => handle.models(asked, skip, take)), options);
  }

  /** How many solutions there are, or `limit` if there are more. A count of 2⁵³ or more needs `bigint`. */
  count(options?: CountOptions & { bigint?: false }): number;
  count(options: CountOptions & { bigint: true }): bigint;
  count({ bigint, ...options }: CountOptions & { bigint?: boolean } = {}): number | bigint {
    const digits: string = this.#value("count", options);
    if (bigint) return BigInt(digits);
    if (Number.isSafeInteger(Number(digits))) return Number(digits);
    throw new SkyqueenError({ code: "refused", text: `a number cannot hold the count ${digits}; ask for a bigint` });
  }

  /** What it costs to `count` under these options. With a `limit` of 1, that is the cost of one solution. */
  stats(options: CountOptions = {}): Json.Stats {
    return this.#value("stats", options);
  }

  /**
   * Judges an answer, or without one, whether the puzzle has exactly one solution. `null` is the answer that there is
   * none. A `thorough` check takes longer and says more, which may give cells away.
   *
   * With a `formula`, it judges whether that has exactly the solutions as its models, whatever helpers it has.
   */
  check(answer?: Source | null, { formula, numbering, ...options }: CheckOptions = {}): Checked {
    const invalid = (text: string): SkyqueenError => new SkyqueenError({ code: "invalid", text });
    if (formula == null) {
      if (numbering != null) throw invalid("a `numbering` says how to read a `formula`, and none was given");
      return this.#result("check", options, answer);
    }
    const { thorough, frames, ...search } = options;
    if (answer !== undefined || thorough || frames)
      throw invalid("a `formula` is checked by itself, without an answer, `thorough` or `frames`");
    const asked = { ...search, numbering };
    return this.#result("check_formula", asked, formula);
  }

  /** The next move from a partial answer, with its reasons. A `nudge` says only where to look. */
  hint(answer?: Source | null, options: StepOptions & { nudge?: boolean; last?: boolean } = {}): Hinted {
    return this.#result("hint", options, answer ?? undefined);
  }

  /**
   * 1 if `check` with `last` would call a model's reply correct, and else 0. No reply is an error. With `partial`, any
   * other answer gets the share of the open cells or rows that agree with the only solution.
   */
  score(reply: Source | null | undefined, options: { partial?: boolean } = {}): number {
    return this.#value("score", options, reply ?? "");
  }

  /** The rules, the board and the form of the answer, for a language model. It has no name and no grade. */
  prompt(): string {
    return this.#value("prompt", {});
  }

  /** Every step to the solution, as a person would reason. */
  explain(options: StepOptions = {}): Result & Json.Explained {
    return this.#result("explain", options);
  }

  /** How hard it is, and the techniques that it takes. */
  grade(options: SearchOptions = {}): Result & Json.Rated {
    return this.#result("grade", options);
  }

  /** What to draw after a move: clashes, candidates, and whether it is solved. This takes no search. */
  look(answer?: Source): Json.Look {
    return this.#value("look", {}, answer);
  }

  /** The puzzle without the clues and givens that its one solution does not need. */
  minimize(options: SearchOptions = {}): Puzzle {
    return new Puzzle(this.withHandle((handle) => handle.minimize(toOptions(options))));
  }

  /** The puzzle with an answer as its entries and pencil marks. */
  withEntries(answer: Source): Puzzle {
    return new Puzzle(this.withHandle((handle) => handle.with_entries(toBytes(answer))));
  }

  /** The puzzle with each region's red, green and blue, by which its steps then name them. */
  withColours(colours: readonly (readonly [number, number, number])[]): Puzzle {
    return new Puzzle(this.withHandle((handle) => handle.with_colours(JSON.stringify(colours))));
  }

  /** The formula, which has one model for each solution. */
  clauses(options: FormulaOptions = {}): number[][] {
    return this.#value("clauses", options);
  }

  /** What each variable of `clauses` means, under the same options. */
  names(options: FormulaOptions = {}): Map<number, string> {
    return new Map(this.#value<string[]>("names", options).map((name, index) => [index + 1, name]));
  }

  /** The size of the formula in `clauses`, and its variables and clauses that are about some cells or a clue, in words. */
  excerpt(options: ExcerptOptions = {}): Json.Excerpt {
    return this.#value("excerpt", options);
  }

  /** The formula as the text that SAT solvers read. `names` adds comments on its variables and groups of clauses. */
  dimacs(options: FormulaOptions & { names?: boolean } = {}): string {
    return this.#value("dimacs", options);
  }

  /**
   * The verified solution in a model, or in what a solver printed, for `clauses` or for your own formula under its
   * `numbering`. Only the cell variables are read, so it may have any helpers or none.
   */
  decode(model: Iterable<number> | string, options: FormulaOptions & Numbered & Noting = {}): Json.Solution | null {
    return this.#value("decode", options, typeof model === "string" ? model : `v ${[...model].join(" ")} 0\n`);
  }

  /** The puzzle as text in a format, without a final line break. */
  to(format: Json.Format, options: Noting = {}): string {
    return this.#value("to", { ...options, format });
  }

  /** The puzzle's JSON, which `read` takes. */
  toDict(): Json.PuzzleJson {
    return fromJson(this.#json);
  }

  toJSON(): Json.PuzzleJson {
    return this.toDict();
  }

  toString(): string {
    return this.to("text", { onNote: () => {} });
  }

  /** The rules in a player's words, with a line for each paragraph. */
  instructions(): string {
    return this.#value<string[]>("instructions", {}).join("\n");
  }

  /** A solved 4×4 under rules like this puzzle's, and what to see in it. */
  example(): { puzzle: Json.PuzzleJson; solution: Json.Solution; text: string } {
    return this.#value("example", {});
  }

  /** An SVG picture of the puzzle with an answer on it, and a frame in each `marked` cell. */
  draw(answer?: Source | null, options: { marked?: readonly Json.Position[] } = {}): string {
    return this.#value("draw", options, answer ?? undefined);
  }

  /** Whether the two have the same board and rules, whatever else they came with. */
  equals(other: Puzzle): boolean {
    return this.withHandle((ours) => other.withHandle((theirs) => ours.has_the_puzzle_of(theirs)));
  }

  #ask<T>(job: string, options: object, given?: Source | null, withFrames = false): Told<T> {
    const bytes = given === undefined ? undefined : toBytes(given);
    const { onProgress } = options as CountOptions;
    const listener = onProgress && ((share: number, digits: string) => onProgress({ share, found: BigInt(digits) }));
    return fromJson(this.withHandle((handle) => handle.ask(job, toOptions(options), bytes, withFrames, listener)));
  }

  #value<T>(job: string, options: object, given?: Source): T {
    const { value, notes } = this.#ask<T>(job, options, given);
    tell(notes, options as Noting);
    return value;
  }

  #result<T>(job: string, { frames: withFrames, ...options }: StepOptions, given?: Source | null): T {
    const { value, summary, text, frames } = this.#ask<T>(job, options, given, withFrames);
    return Object.defineProperties(value, {
      summary: { value: summary },
      text: { value: text },
      frames: { value: frames },
    });
  }
}
