// New puzzles, one for the board or many for a book.

import * as skyqueen from "skyqueen";
import { bare, gameOf, QUIETLY } from "../game";
import { noteOf, worded } from "../notes";
import type { Game, Puzzle } from "../types";

export type Recipe = Omit<skyqueen.GenerateOptions, "onNote" | "exclude"> & { exclude?: readonly Puzzle[] };

function* made(recipe: Recipe): Generator<Game> {
  try {
    for (const puzzle of skyqueen.generate({ ...recipe, ...QUIETLY })) {
      // A serial number means nothing to a player.
      const unnamed = skyqueen.read({ ...puzzle.toDict(), id: undefined });
      yield gameOf(unnamed, (puzzle.meta as { grade?: skyqueen.Grade }).grade);
    }
  } catch (error) {
    if (noteOf(error).code !== "undecided") throw error;
    const advice = recipe.theme
      ? "another grade, or fewer clues of your own"
      : "a larger size, an easier grade or fewer rules";
    throw new Error(`No such puzzle turned up. Try ${advice}.`);
  }
}

export function generate({ recipe }: { recipe: Recipe }): Game {
  const [game] = made(recipe);
  if (!game) throw new Error("no puzzle was asked for");
  return game;
}

/** `tell` gets the number of puzzles that are done. */
export function series({ recipe }: { recipe: Recipe }, tell: (done: number) => void): Puzzle[] {
  return Array.from(made(recipe), ({ puzzle }, index) => {
    tell(index + 1);
    return puzzle;
  });
}

type Design = Omit<skyqueen.BookOptions, "onNote">;

/** The notes say which puzzles have no solution, or several. */
export function book({ games, design }: { games: readonly Game[]; design: Design }): { html: string; notes: string[] } {
  const notes: string[] = [];
  let current = "";
  function* puzzles(): Generator<skyqueen.Puzzle> {
    for (const game of games) {
      current = `${game.puzzle.id ?? `the ${game.puzzle.size}×${game.puzzle.size} without a name`}`;
      yield bare(game);
    }
  }
  const html = skyqueen.book(puzzles(), { ...design, onNote: (note) => notes.push(`${current}: ${worded(note)}`) });
  return { html, notes };
}

export function minimize({ game }: { game: Game }): Puzzle {
  return gameOf(bare(game).minimize()).puzzle;
}
