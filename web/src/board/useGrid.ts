// Moving about a board and acting on it, by keyboard, mouse and touch.

import { useRef, useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { isSame } from "../state/edits";

export interface Controls {
  cursor: Position;
  onCursor(at: Position): void;
  /** A tap, a click, Space or Enter. */
  onPress?(at: Position): void;
  /** Each cell that a drag passes over. Returns whether that changed anything, after which the drag `amends` it. */
  onDrag?(at: Position, amends: boolean): boolean;
  /** Returns whether the key meant anything. */
  onKey(key: string, event: KeyboardEvent): boolean;
}

interface Handlers {
  onKeyDown(event: KeyboardEvent): void;
  onClick(event: MouseEvent): void;
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
}

const STEPS: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function positionOf(target: EventTarget | null): Position | undefined {
  const [row, column] =
    (target instanceof Element && target.closest<HTMLElement>("[data-at]")?.dataset.at?.split(",")) || [];
  return row && column ? [Number(row), Number(column)] : undefined;
}

/** The rows and columns run from `first` to `last`. */
export function useGrid(first: number, last: number, controls?: Controls): { cursor: Position; handlers: Handlers } {
  const [ownCursor, setOwnCursor] = useState<Position>([0, 0]);
  const drag = useRef<{ from?: Position; latest?: Position; hasChanged: boolean }>({ hasChanged: false });
  const within = ([row, column]: Position): Position => [
    Math.min(last, Math.max(first, row)),
    Math.min(last, Math.max(first, column)),
  ];
  const [cursor, moveTo] = [within(controls?.cursor ?? ownCursor), controls?.onCursor ?? setOwnCursor];

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) {
      const next = within([cursor[0] + step[0], cursor[1] + step[1]]);
      moveTo(next);
      (event.currentTarget as Element).querySelector<HTMLElement>(`[data-at="${next.join()}"]`)?.focus();
    } else if (event.key === " " || event.key === "Enter") {
      controls?.onPress?.(cursor);
    } else if (!controls?.onKey(event.key, event)) {
      return;
    }
    event.preventDefault();
  };
  const onClick = (event: MouseEvent): void => {
    const at = positionOf(event.target);
    if (!at || drag.current.latest) return;
    moveTo(at);
    controls?.onPress?.(at);
  };
  const onPointerDown = (event: PointerEvent): void => {
    drag.current = { from: positionOf(event.target), hasChanged: false };
  };
  // A touch keeps its first target, so the cell is found by where the pointer is.
  const onPointerMove = (event: PointerEvent): void => {
    const [{ from, latest }, at] = [drag.current, positionOf(document.elementFromPoint(event.clientX, event.clientY))];
    if (event.buttons !== 1 || !controls?.onDrag || !from || !at || isSame(at, latest ?? from)) return;
    for (const cell of latest ? [at] : [from, at]) {
      drag.current.hasChanged = controls.onDrag(cell, drag.current.hasChanged) || drag.current.hasChanged;
    }
    drag.current.latest = at;
  };
  return { cursor, handlers: { onKeyDown, onClick, onPointerDown, onPointerMove } };
}
