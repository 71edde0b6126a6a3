// biome-ignore-all lint/a11y/useSemanticElements: a table that is laid out as a CSS grid loses its roles in some browsers.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells of a grid take the focus, and its rows do not.

import type { JSX } from "preact";
import { isSame, range } from "../state/edits";
import type { Line } from "./display";
import { boardClasses, linesOf, type Shown, squareAt } from "./squares";
import { type Controls, useGrid } from "./useGrid";

interface Props extends Shown {
  /** Without these, the board can be read but not changed. */
  controls?: Controls;
  isSolved?: boolean;
  /** Whether to number the rows and columns, as the words of help do. */
  isNumbered?: boolean;
  /** Makes buttons of those numbers. */
  onLine?(line: Line): void;
}

export function Board({ controls, isSolved, isNumbered, onLine, ...shown }: Props): JSX.Element {
  const lines = linesOf(shown.puzzle);
  const { size } = shown.puzzle;
  const { cursor, handlers } = useGrid(lines, controls);
  const classes = [...boardClasses(shown), controls && "live", isSolved && "solved"];
  const numbers = (kind: Line["kind"]): JSX.Element => (
    <div aria-hidden={!onLine} class={`numbers ${kind[0]}`}>
      {range(0, size - 1).map((index) => {
        const text = size > 16 ? index + 1 : `${kind[0]}${index + 1}`;
        if (!onLine) return <span key={index}>{text}</span>;
        // They are too many for the Tab key. The keyboard gets to a line from one of its cells.
        return (
          <button
            type="button"
            key={index}
            tabIndex={-1}
            aria-label={`${text}: ${kind} ${index + 1}`}
            onClick={() => onLine({ kind, index })}
          >
            {text}
          </button>
        );
      })}
    </div>
  );
  return (
    <div class="board-frame">
      <div class={classes.filter(Boolean).join(" ")} style={{ "--size": size }}>
        {isNumbered && numbers("row")}
        {isNumbered && numbers("column")}
        <div role="grid" aria-label="Board" aria-readonly={!controls} class="lines" {...handlers}>
          {lines.map((row) => (
            <div role="row" key={row}>
              {lines.map((column) => {
                const [label, drawn] = squareAt(shown, [row, column]);
                const isCursor = isSame([row, column], cursor);
                return (
                  <div
                    {...drawn}
                    role="gridcell"
                    key={column}
                    aria-label={label}
                    aria-selected={controls && isCursor}
                    tabIndex={isCursor ? 0 : -1}
                    data-at={`${row},${column}`}
                  />
                );
              })}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
