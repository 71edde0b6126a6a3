// biome-ignore-all lint/a11y/useSemanticElements: a table that is laid out as a CSS grid loses its roles in some browsers.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells of a grid take the focus, and its rows do not.

import type { JSX } from "preact";
import type { Position } from "skyqueen";
import type { Look } from "../library/game";
import type { Puzzle } from "../library/types";
import { range } from "../parts/Keypad";
import { cellOf, has, isSame } from "../state/edits";
import { CellFace } from "./CellFace";
import { cellState, groundOf, spoken } from "./cellState";
import { clueAt, type Display } from "./display";
import { type Controls, useGrid } from "./useGrid";

interface Props {
  puzzle: Puzzle;
  look: Look;
  display: Display;
  /** Without these, the board can be read but not changed. */
  controls?: Controls;
  isSolved?: boolean;
}

type Square = { label: string; classes: string[]; colour?: string; face?: JSX.Element | number };

export function Board({ puzzle, look, display, controls, isSolved }: Props): JSX.Element {
  const rim = puzzle.kind === "skyscrapers" ? 1 : 0;
  const lines = range(-rim, puzzle.size - 1 + rim);
  const { cursor, handlers } = useGrid(-rim, puzzle.size - 1 + rim, controls);

  const inside = (at: Position): Square => {
    const [state, ground] = [cellState(puzzle, look, display, at), groundOf(puzzle, at)];
    return {
      label: spoken(puzzle, at, state),
      classes: ["cell", ...ground, ...state.states, ...(state.struck.length > 0 ? ["concluded"] : [])],
      colour: state.region && `rgb(${state.region.colour.join(" ")})`,
      face: (
        <CellFace
          puzzle={puzzle}
          state={state}
          isLabelled={ground.includes("wall-top") && ground.includes("wall-left")}
        />
      ),
    };
  };
  const outside = (at: Position): Square => {
    const clue = clueAt(puzzle, at);
    if (!clue || puzzle.kind === "queens") return { label: "Corner", classes: ["corner"] };
    const value = puzzle[clue[0]]?.[clue[1]] || undefined;
    const states = [has(display.clues, clue) && "highlighted", has(display.wrongClues, clue) && "wrong"].filter(
      (state) => state !== false,
    );
    const line = clue[0] === "top" || clue[0] === "bottom" ? "column" : "row";
    const label = `Clue on the ${clue[0]} of ${line} ${clue[1] + 1}: ${[value ?? "none", ...states].join(", ")}`;
    return { label, classes: ["clue", ...states], face: value };
  };

  const classes = [
    "board",
    puzzle.kind,
    look.regions.length > 0 && "regions",
    display.focus?.length && "has-focus",
    controls && "live",
    isSolved && "solved",
  ];
  return (
    <div class="board-frame">
      <div
        role="grid"
        aria-label="Board"
        aria-readonly={!controls}
        class={classes.filter(Boolean).join(" ")}
        style={{ "--lines": lines.length }}
        {...handlers}
      >
        {lines.map((row) => (
          <div role="row" key={row}>
            {lines.map((column) => {
              const at: Position = [row, column];
              const { label, classes, colour, face } =
                cellOf(display.entries, at) === undefined ? outside(at) : inside(at);
              return (
                <div
                  role="gridcell"
                  key={column}
                  aria-label={label}
                  aria-selected={controls && isSame(at, cursor)}
                  tabIndex={isSame(at, cursor) ? 0 : -1}
                  data-at={at.join()}
                  class={classes.join(" ")}
                  style={{ "--region": colour }}
                >
                  <span aria-hidden="true" class="face">
                    {face}
                  </span>
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus({ preventScroll: true });
}
