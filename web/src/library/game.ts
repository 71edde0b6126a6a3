// Between a game and the package's puzzles. Nothing here searches.

import * as skyqueen from "skyqueen";
import { square, unplayed } from "../state/edits";
import type { Colour, Game, Puzzle } from "./types";

/** The page shows the notes that matter where they arise. */
export const QUIETLY = { onNote: (): void => {} };

const WIDEST = 32;

/** All that can be said of a game at once. */
export interface Look extends Omit<skyqueen.Look, "regions"> {
  regions: readonly { label: string; colour: Colour }[];
  /** Why the regions do not make a puzzle yet. */
  unfinished: string | null;
}

export function gameOf(found: skyqueen.Puzzle, grade: skyqueen.Grade | null = null): Game {
  if (found.size > WIDEST) throw new Error(`a ${found.size}×${found.size} board is too large for this page`);
  const { entries, marks, answer: _answer, meta: _meta, ...puzzle } = found.toDict();
  const blank = unplayed(puzzle);
  const colours = "regions" in puzzle ? found.look(blank.entries).regions.map(({ colour }) => colour) : null;
  return { puzzle, entries: entries ?? blank.entries, marks: marks ?? blank.marks, grade, colours };
}

/** The puzzle and its name, without the player's work. */
export function bare({ puzzle }: Game): skyqueen.Puzzle {
  return skyqueen.read(puzzle, QUIETLY);
}

export function withWork({ puzzle, entries, marks }: Game): skyqueen.Puzzle {
  return skyqueen.read({ ...puzzle, entries, marks: marks.flat(2).length > 0 ? marks : undefined }, QUIETLY);
}

/** Throws if the page could not draw this game. */
export function lookAt(game: Game): Look {
  const { puzzle } = game;
  const painted = regionsPainted(game);
  if (painted > 0 && painted < puzzle.size) {
    const unfinished = `a board of size ${puzzle.size} needs ${puzzle.size} regions, and this one has ${painted}`;
    return { ...lookAt({ ...game, puzzle: striped(puzzle) }), unfinished };
  }
  const look = withWork(game).look();
  const regions = look.regions.map(({ label, colour }, region) => ({
    label,
    colour: game.colours?.[region] ?? colour,
  }));
  return { ...look, regions, unfinished: null };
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

/** The shortest line that holds the whole puzzle and its name. */
export function oneLine(game: Game): string {
  const puzzle = bare(game);
  try {
    return puzzle.to(puzzle.id === null ? "towers" : "json");
  } catch {
    // A game ID has no place for queens, nor for other rules.
    return puzzle.to("json");
  }
}
