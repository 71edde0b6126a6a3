// Where puzzles come from, and books of them.

import { Book, Record as Handle, other_readings, Records, straighten as straightened } from "../generated/core.js";
import { call, freeing, isWritten, SkyqueenError, tell, toBytes } from "./core.js";
import type { Position, Reading } from "./generated.js";
import { toOptions } from "./json.js";
import { Puzzle } from "./puzzle.js";
import type { BookOptions, GenerateOptions, Noting, OtherReading, Pixels, ReadingOptions, Source } from "./types.js";

function toReadOptions({ parks, sums, diagonals, boxes, ...others }: ReadingOptions): string {
  return toOptions({ ...others, rules: { parks, sums, diagonals, boxes } });
}

function noted(handle: Handle, options: Noting): Puzzle {
  const puzzle = new Puzzle(handle);
  tell(puzzle.notes, options);
  return puzzle;
}

function isPixels(source: Source): source is Pixels {
  return (source as Partial<Pixels> | null)?.data instanceof Uint8ClampedArray;
}

/** The one puzzle in a text, an object, a file's bytes or an `ImageData`, in any format or as a picture. */
export function read(source: Source | Pixels, options: ReadingOptions = {}): Puzzle {
  const asked = toReadOptions(options);
  const handle = isPixels(source)
    ? call(() => Handle.from_pixels(source.width, source.height, toBytes(source.data), asked))
    : call(() => Handle.read(toBytes(source), asked), !isWritten(source));
  return noted(handle, options);
}

/**
 * The board that `read` finds in a picture, cropped and seen straight on, as a square of `side` pixels. Skyscrapers has
 * a rim of one cell, and queens of a quarter of a cell.
 */
export function straighten({ width, height, data }: Pixels, side: number): Pixels {
  const rgba = call(() => straightened(width, height, toBytes(data), side));
  return { width: side, height: side, data: new Uint8ClampedArray(rgba) };
}

interface BatchOptions extends Noting {
  /** Gets the fault of each bad puzzle, which is then passed over. Without this, the first is thrown. */
  onError?: (error: SkyqueenError) => void;
}

/** Each puzzle of a batch, as `read` would give it. */
export function readAll(
  source: Source,
  options: ReadingOptions & BatchOptions = {},
): Generator<Puzzle, void, undefined> {
  return each(
    call(() => Records.read(toBytes(source), toReadOptions(options))),
    options,
  );
}

/**
 * The other ways to read a text that would settle its first doubt, or else its first puzzle's fault or notes, to offer
 * as a choice. Each has a `label`, and the `options` to give to `read`.
 */
export function otherReadings(source: Source, options: ReadingOptions = {}): OtherReading[] {
  const readings: Reading[] = JSON.parse(call(() => other_readings(toBytes(source), toReadOptions(options))));
  return readings.map(({ label, options: { rules, ...others } }) => ({ label, options: { ...others, ...rules } }));
}

/** An N-Queens board, with any queens that are `placed` and cells that are `blocked`. */
export function queens(
  size: number,
  cells: { placed?: readonly Position[]; blocked?: readonly Position[] } = {},
): Puzzle {
  return read({ kind: "queens", size, ...cells });
}

/**
 * `count` new puzzles of each size and difficulty, each with exactly one solution, made as they are needed. The same
 * `seed` gives the same puzzles as on the command line, and without one it is random.
 */
export function generate(options: GenerateOptions): Generator<Puzzle, void, undefined> {
  const { seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER), exclude = [] } = options;
  const [theme, pattern] = [options.theme, options.pattern].map((source) => source && certain(source, options));
  return each(
    call(() => Records.generate(toOptions({ ...options, seed: exactly(seed), theme, pattern, exclude: [...exclude] }))),
    options,
  );
}

function certain(source: Source, { onNote }: Noting): Puzzle {
  const puzzle = source instanceof Puzzle ? source : read(source, onNote ? { onNote } : {});
  if (puzzle.doubt) throw new SkyqueenError(puzzle.doubt);
  return puzzle;
}

/** The library refuses any other seed that is no whole number. */
function exactly(seed: number | bigint | string): number | bigint | string {
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    const text = "seed: a number this large may have been rounded; give it as a bigint or a string of digits";
    throw new SkyqueenError({ code: "invalid", text });
  }
  return typeof seed === "string" && /^\d+$/.test(seed) ? BigInt(seed) : seed;
}

function* each(records: Records, options: BatchOptions): Generator<Puzzle, void, undefined> {
  const nextGood = (): Handle | undefined => {
    for (;;) {
      try {
        return call(() => records.take());
      } catch (error) {
        if (!(options.onError && error instanceof SkyqueenError)) throw error;
        options.onError(error);
      }
    }
  };
  let handle: Handle | undefined;
  try {
    for (handle = nextGood(); handle && records.may_have_more(); handle = nextGood()) yield noted(handle, options);
  } finally {
    records.free();
  }
  // The last comes after the freeing, since a caller who knows that it is the last may never ask again.
  if (handle) yield noted(handle, options);
}

/** The puzzles as one HTML file to print, with their solutions at the back. */
export function book(puzzles: Iterable<Puzzle>, options: BookOptions = {}): string {
  const started = call(() => Book.start(toOptions(options)));
  return freeing(started, (pages) => {
    for (const puzzle of puzzles) {
      const notes = puzzle.withHandle((handle) => pages.add(handle));
      tell(JSON.parse(notes), options);
    }
    return pages.to_html();
  });
}
