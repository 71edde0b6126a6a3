// New puzzles, one for the board or many for a book.

import * as skyqueen from "skyqueen";
import { bare, gameOf, QUIETLY } from "../game";
import { noteOf } from "../notes";
import type { Game, Puzzle } from "../types";

export type Recipe = Omit<skyqueen.GenerateOptions, "onNote" | "exclude"> & { exclude?: readonly Puzzle[] };

function* games(recipe: Recipe): Generator<Game> {
  try {
    for (const made of skyqueen.generate({ ...recipe, ...QUIETLY })) {
      // A serial number means nothing to a player.
      const unnamed = skyqueen.read({ ...made.toDict(), id: undefined });
      yield gameOf(unnamed, (made.meta as { grade?: skyqueen.Grade }).grade);
    }
  } catch (error) {
    if (noteOf(error).code !== "undecided") throw error;
    throw new Error("No such puzzle turned up. Try a larger size, an easier grade or fewer rules.");
  }
}

export function generate({ recipe }: { recipe: Recipe }): Game {
  const [game] = games(recipe);
  if (!game) throw new Error("no puzzle was asked for");
  return game;
}

/** `tell` gets the number of puzzles that are done. */
export function series({ recipe }: { recipe: Recipe }, tell: (done: number) => void): Puzzle[] {
  return Array.from(games(recipe), ({ puzzle }, index) => {
    tell(index + 1);
    return puzzle;
  });
}

type Design = Omit<skyqueen.BookOptions, "onNote">;

export function book({ puzzles, design }: { puzzles: readonly Puzzle[]; design: Design }): string {
  const read = puzzles.map((puzzle) => skyqueen.read(puzzle, QUIETLY));
  return skyqueen.book(read, { ...design, ...QUIETLY });
}

export function minimize({ game }: { game: Game }): Puzzle {
  return gameOf(bare(game).minimize()).puzzle;
}
