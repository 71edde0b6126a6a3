// Each square of a board and of its rim of clues, as it is drawn and as it is read out.

import type { JSX } from "preact";
import type { Position } from "skyqueen";
import type { Look } from "../library/game";
import type { Puzzle } from "../library/types";
import { cellOf, has, range } from "../state/edits";
import { CellFace } from "./CellFace";
import { cellState, groundOf, spoken } from "./cellState";
import { clueAt, type Display, lineOf } from "./display";

export interface Shown {
  puzzle: Puzzle;
  look: Look;
  display: Display;
}

interface Square {
  label: string;
  classes: string[];
  colour?: string;
  face?: JSX.Element | number;
}

/** The numbers of the rows, which are also those of the columns. */
export function linesOf({ kind, size }: Puzzle): number[] {
  return kind === "skyscrapers" ? range(-1, size) : range(0, size - 1);
}

export function boardClasses({ puzzle, look, display }: Shown): (string | false)[] {
  return ["board", puzzle.kind, look.regions.length > 0 && "regions", Boolean(display.focus?.length) && "has-focus"];
}

function inside({ puzzle, look, display }: Shown, at: Position): Square {
  const state = cellState(puzzle, look, display, at);
  const ground = groundOf(puzzle, at);
  const isLabelled = ground.includes("wall-top") && ground.includes("wall-left");
  return {
    label: spoken(puzzle, at, state),
    classes: ["cell", ...ground, ...state.states, ...(state.struck.length > 0 ? ["concluded"] : [])],
    colour: state.region && `rgb(${state.region.colour.join(" ")})`,
    face: <CellFace puzzle={puzzle} state={state} isLabelled={isLabelled} />,
  };
}

function outside({ puzzle, display }: Shown, at: Position): Square {
  const clue = clueAt(puzzle, at);
  if (!clue || puzzle.kind === "queens") return { label: "Corner", classes: ["corner"] };
  const value = puzzle[clue[0]]?.[clue[1]] || undefined;
  const states = [has(display.clues, clue) && "highlighted", has(display.wrongClues, clue) && "wrong"].filter(
    (state) => state !== false,
  );
  const label = `Clue on the ${clue[0]} of ${lineOf(clue).kind} ${clue[1] + 1}: ${[value ?? "none", ...states].join(", ")}`;
  return { label, classes: ["clue", ...states], face: value };
}

/** Its label, and the attributes and children of its element. */
export function squareAt(shown: Shown, at: Position): [string, JSX.IntrinsicElements["div"]] {
  const { label, classes, colour, face } = (cellOf(shown.display.entries, at) === undefined ? outside : inside)(
    shown,
    at,
  );
  const children = (
    <span aria-hidden="true" class="face">
      {face}
    </span>
  );
  return [label, { class: `square ${classes.join(" ")}`, style: { "--region": colour }, children }];
}
