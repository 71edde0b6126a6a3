// New puzzles, one for the board or many for a book.

import * as skyqueen from "skyqueen";
import { bare, gameOf, QUIETLY } from "../game";
import type { Game } from "../types";

export type Recipe = Omit<skyqueen.GenerateOptions, "onNote" | "exclude">;

/** A serial number means nothing to a player. */
function unnamed(made: skyqueen.Puzzle): skyqueen.Puzzle {
  return skyqueen.read({ ...made.toDict(), id: undefined });
}

export function generate({ recipe }: { recipe: Recipe }): Game {
  const [made] = skyqueen.generate({ ...recipe, ...QUIETLY });
  if (!made) throw new Error("no puzzle was asked for");
  return gameOf(unnamed(made), (made.meta as { grade?: skyqueen.Grade }).grade);
}

/** `tell` gets the number of puzzles that are done. */
export function book(
  { recipe, design }: { recipe: Recipe; design: Omit<skyqueen.BookOptions, "onNote"> },
  tell: (done: number) => void,
): { html: string; notes: skyqueen.Note[] } {
  const notes: skyqueen.Note[] = [];
  const onNote = (note: skyqueen.Note): unknown => notes.push(note);
  function* puzzles(): Generator<skyqueen.Puzzle> {
    let done = 0;
    for (const made of skyqueen.generate({ ...recipe, onNote })) {
      yield unnamed(made);
      tell(++done);
    }
  }
  return { html: skyqueen.book(puzzles(), { ...design, onNote }), notes };
}

export function minimize({ game }: { game: Game }): Game {
  return gameOf(bare(game).minimize());
}
