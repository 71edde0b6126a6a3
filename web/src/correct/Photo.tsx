import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "skyqueen";
import { linesOf } from "../board/squares";
import type { Puzzle } from "../library/types";

/** In cells, as the library straightens each kind. */
const RIMS = { skyscrapers: 1, queens: 0.25 };

interface Props {
  address: string;
  puzzle: Puzzle;
  cursor: Position;
  onCursor(at: Position): void;
}

/** The straightened picture, with the board's cursor on it. Where only a strip of it fits, that follows the cursor. */
export function Photo({ address, puzzle, cursor: [row, column], onCursor }: Props): JSX.Element {
  const outline = useRef<HTMLSpanElement>(null);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [strip, cell] = [frame.current, outline.current];
    if (strip && cell) strip.scrollTop = cell.offsetTop + (cell.offsetHeight - strip.clientHeight) / 2;
  }, [row]);

  const rim = RIMS[puzzle.kind];
  const across = puzzle.size + 2 * rim;
  const share = (cells: number): string => `${(100 * cells) / across}%`;
  const onPointerUp = ({ currentTarget, offsetX, offsetY }: PointerEvent & { currentTarget: HTMLElement }): void => {
    const lineAt = (offset: number): number => Math.floor((offset / currentTarget.clientWidth) * across - rim);
    const at: Position = [lineAt(offsetY), lineAt(offsetX)];
    if (at.every((line) => linesOf(puzzle).includes(line))) onCursor(at);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="photo" aria-label="Picture" tabIndex={0} ref={frame}>
      <div>
        <img src={address} alt="What the puzzle was read from" draggable={false} onPointerUp={onPointerUp} />
        <span
          ref={outline}
          style={{ top: share(row + rim), left: share(column + rim), width: share(1), height: share(1) }}
        />
      </div>
    </section>
  );
}
