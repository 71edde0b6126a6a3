// One cell of a display, as classes for the eye and as words for the ear.

import type { Position } from "skyqueen";
import type { Look } from "../library/game";
import type { Puzzle } from "../library/types";
import { EMPTY, PARK, QUEEN } from "../library/types";
import { cellOf, givenAt, has, isSame } from "../state/edits";
import type { Display } from "./display";

export interface CellState {
  value: number;
  marks: readonly number[];
  /** The marks that a step rules out. On a queens board, whether it crosses the cell out. */
  struck: readonly (number | undefined)[];
  region?: Look["regions"][number];
  /** Each is a class, and is also read out. */
  states: readonly string[];
}

export function cellState(puzzle: Puzzle, look: Look, display: Display, at: Position): CellState {
  const given = givenAt(puzzle, at);
  const placed = display.placed?.find((other) => isSame(other, at));
  const value = given || (placed ? (placed[2] ?? QUEEN) : (cellOf(display.entries, at) ?? EMPTY));
  const struck = display.removed?.filter((other) => isSame(other, at)).map((gone) => gone[2]) ?? [];
  const states = {
    given: given !== EMPTY,
    new: placed !== undefined && !has(display.supposed, at),
    supposed: has(display.supposed, at),
    highlighted: has(display.focus, at),
    attacked: value === EMPTY && has(display.attacked, at),
    wrong: has(display.wrong, at),
    unfixed: has(display.unfixed, at),
  };
  return {
    value,
    marks: value === EMPTY ? (cellOf(display.marks, at) ?? []) : [],
    struck,
    region: puzzle.kind === "queens" ? look.regions[cellOf(puzzle.regions, at) ?? -1] : undefined,
    states: Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : [])),
  };
}

export function spoken(
  puzzle: Puzzle,
  [row, column]: Position,
  { value, marks, struck, region, states }: CellState,
): string {
  const name = (cell: number | undefined): string => {
    if (puzzle.kind === "queens") return cell === QUEEN || cell === undefined ? "queen" : "cross";
    return cell === PARK ? "park" : `${cell}`;
  };
  const parts = [
    value === EMPTY ? "empty" : name(value),
    marks.length > 0 && `marks ${marks.map(name).join(" ")}`,
    struck.length > 0 && `rules out ${struck.map(name).join(" ")}`,
    ...states,
  ];
  const place = `Row ${row + 1}, column ${column + 1}${region ? `, region ${region.label}` : ""}`;
  return `${place}: ${parts.filter(Boolean).join(", ")}`;
}

/** The classes for a cell's thick borders, and for its shading. */
export function groundOf(puzzle: Puzzle, [row, column]: Position): string[] {
  const group = (down: number, across: number): unknown => {
    if (Math.min(down, across) < 0 || Math.max(down, across) >= puzzle.size) return "outside";
    if (puzzle.kind === "queens") return cellOf(puzzle.regions, [down, across]);
    return puzzle.boxes && `${Math.floor(down / puzzle.boxes[0])} ${Math.floor(across / puzzle.boxes[1])}`;
  };
  const beside = {
    top: group(row - 1, column),
    right: group(row, column + 1),
    bottom: group(row + 1, column),
    left: group(row, column - 1),
  };
  const walls = Object.entries(beside).flatMap(([side, other]) =>
    other === group(row, column) ? [] : [`wall-${side}`],
  );
  const isShaded =
    puzzle.kind === "queens"
      ? !puzzle.regions && (row + column) % 2 === 1
      : puzzle.diagonals && (row === column || row + column === puzzle.size - 1);
  return isShaded ? [...walls, "shaded"] : walls;
}
