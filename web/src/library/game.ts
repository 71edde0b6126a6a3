// Between a game and the package's puzzles. Nothing here searches.

import * as skyqueen from "skyqueen";
import { isEqual, square, unplayed } from "../state/edits";
import { attempt } from "./attempt";
import type { Colour, Game, Puzzle } from "./types";

/** The page shows the notes that matter where they arise. */
export const QUIETLY = { onNote: (): void => {} };

const WIDEST = 32;

/** All that can be said of a game at once. */
export interface Look extends skyqueen.Look {
  /** Why the regions do not make a puzzle yet. */
  unfinished: string | null;
}

export function gameOf(read: skyqueen.Puzzle, grade: skyqueen.Grade | null = null): Game {
  if (read.size > WIDEST) throw new Error(`a ${read.size}×${read.size} board is too large for this page`);
  const shared = (read.meta as { colours?: Colour[] } | null)?.colours;
  const found = (shared && attempt(() => read.withColours(shared))) || read;
  const { entries, marks, answer: _answer, meta: _meta, ...puzzle } = found.toDict();
  const blank = unplayed(puzzle);
  const coloursOf = (some: skyqueen.Puzzle): Colour[] => some.look(blank.entries).regions.map(({ colour }) => colour);
  const colours = "regions" in puzzle && !isEqual(coloursOf(found), coloursOf(bare(blank))) ? coloursOf(found) : null;
  return { puzzle, entries: entries ?? blank.entries, marks: marks ?? blank.marks, grade, colours };
}

/** A puzzle's JSON has no key for colours, so they travel under `meta`. */
function coloured(json: object, { colours }: Game): skyqueen.Puzzle {
  if (!colours) return skyqueen.read(json, QUIETLY);
  return skyqueen.read({ ...json, meta: { colours } }, QUIETLY).withColours(colours);
}

/** The puzzle and its name, without the player's work. */
export function bare(game: Game): skyqueen.Puzzle {
  return coloured(game.puzzle, game);
}

export function withWork(game: Game): skyqueen.Puzzle {
  const { puzzle, entries, marks } = game;
  return coloured({ ...puzzle, entries, marks: marks.flat(2).length > 0 ? marks : undefined }, game);
}

/** A plain queens board has many solutions by nature, and no steps. */
export function isProperKind(puzzle: Puzzle): boolean {
  return puzzle.kind === "skyscrapers" || puzzle.regions !== undefined;
}

export function isValid(game: Game): boolean {
  return attempt(() => lookAt(game)) !== undefined;
}

/** Throws if the page could not draw this game. */
export function lookAt(game: Game): Look {
  const { puzzle } = game;
  const painted = regionsPainted(game);
  if (painted > 0 && painted < puzzle.size) {
    const unfinished = `a board of size ${puzzle.size} needs ${puzzle.size} regions, and this one has ${painted}`;
    return { ...lookAt({ ...game, puzzle: striped(puzzle) }), unfinished };
  }
  return { ...withWork(game).look(), unfinished: null };
}

/** Any whole set of regions gives the rules, the labels and the colours for an unfinished one. */
export function striped({ size }: Puzzle): Puzzle {
  return { kind: "queens", size, regions: square(size, ([row]) => row) };
}

/** How many regions are in use, or 0 if they are not a square of numbers that are in range. */
function regionsPainted({ puzzle }: Game): number {
  const rows = (puzzle.kind === "queens" && puzzle.regions) || [];
  const isInRange = (region: number): boolean => Number.isInteger(region) && region >= 0 && region < puzzle.size;
  const isSquare =
    rows.length === puzzle.size && rows.every((row) => row.length === puzzle.size && row.every(isInRange));
  return isSquare ? new Set(rows.flat()).size : 0;
}

/** The shortest line that holds the whole puzzle, its name and its colours. */
export function oneLine(game: Game): string {
  const puzzle = bare(game);
  // A game ID has no place for queens, nor for other rules.
  return (puzzle.id === null && attempt(() => puzzle.to("towers"))) || puzzle.to("json");
}
