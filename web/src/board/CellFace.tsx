import type { JSX } from "preact";
import type { Puzzle } from "../library/types";
import { EMPTY, PARK, QUEEN } from "../library/types";
import type { CellState } from "./cellState";
import { Sign } from "./Sign";

interface Props {
  puzzle: Puzzle;
  state: CellState;
  /** Whether to show the region's letter. */
  isLabelled: boolean;
}

/** What is drawn in a cell. */
export function CellFace({ puzzle, state: { value, marks, struck, region }, isLabelled }: Props): JSX.Element {
  if (puzzle.kind === "queens") {
    return (
      <>
        {isLabelled && <span class="region-label">{region?.label}</span>}
        {value !== EMPTY && <Sign name={value === QUEEN ? "queen" : "cross"} />}
        {value === EMPTY && struck.length > 0 && (
          <span class="struck">
            <Sign name="cross" />
          </span>
        )}
      </>
    );
  }
  if (value !== EMPTY) return value === PARK ? <Sign name="park" /> : <span class="height">{value}</span>;
  // Each mark has its own place, so that the eye can follow one height across the board.
  const across = Math.ceil(Math.sqrt(puzzle.size));
  const place = (mark: number): string => {
    const index = (mark === PARK ? puzzle.size : mark) - 1;
    return `${Math.floor(index / across) + 1} / ${(index % across) + 1}`;
  };
  return (
    <span class="marks" style={{ "--across": across, "--down": Math.ceil(puzzle.size / across) }}>
      {marks.map((mark) => (
        <span key={mark} class={struck.includes(mark) ? "struck" : undefined} style={{ gridArea: place(mark) }}>
          {mark === PARK ? "P" : mark}
        </span>
      ))}
    </span>
  );
}
