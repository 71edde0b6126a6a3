// Moving about a board and acting on it, by keyboard, mouse and touch.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { has, range } from "../state/edits";
import { dialog } from "../state/screen";

export interface Controls {
  cursor: Position;
  onCursor(at: Position): void;
  /** A tap, a click, Space or Enter. */
  onPress?(at: Position): void;
  /** The cells that a drag has passed over. Returns whether that changed anything, after which the drag `amends` it. */
  onDrag?(cells: readonly Position[], amends: boolean): boolean;
  /** Returns whether the key meant anything. */
  onKey(key: string, event: KeyboardEvent): boolean;
}

interface Handlers {
  onClick(event: MouseEvent): void;
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
}

interface Touch {
  from?: Position;
  /** Where the pointer went down, or once it drags, where it was last. */
  x: number;
  y: number;
  isDrag?: boolean;
  hasChanged?: boolean;
}

/** In pixels. A finger that moves less than the first has slipped, and no cell is narrower than the second. */
const SLIP = 12;
const STRIDE = 4;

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

/** A quick pointer is reported only now and then, and a touch keeps its first target. */
function cellsOnTheWay({ x, y }: Touch, { clientX, clientY }: PointerEvent): Position[] {
  const strides = Math.ceil(Math.hypot(clientX - x, clientY - y) / STRIDE) || 1;
  const cells: Position[] = [];
  for (const share of range(0, strides).map((stride) => stride / strides)) {
    const at = positionOf(document.elementFromPoint(x + share * (clientX - x), y + share * (clientY - y)));
    if (at && !has(cells, at)) cells.push(at);
  }
  return cells;
}

/** The keys are the board's wherever the focus is, unless what has it uses them itself. */
function isForTheBoard({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || dialog.value) return false;
  if (key === " " || key === "Enter") return positionOf(target) !== undefined;
  return !(target instanceof Element && target.matches("input, select, textarea, .messages"));
}

export function useGrid(lines: readonly number[], controls?: Controls): { cursor: Position; handlers: Handlers } {
  const [ownCursor, setOwnCursor] = useState<Position>([0, 0]);
  const touch = useRef<Touch | null>(null);
  const clamped = (line: number): number => Math.min(Math.max(...lines), Math.max(Math.min(...lines), line));
  const cursor = controls?.cursor ?? ownCursor;
  const moveTo = controls?.onCursor ?? setOwnCursor;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isForTheBoard(event)) return;
    const step = STEPS[event.key];
    const next: Position = step ? [clamped(cursor[0] + step[0]), clamped(cursor[1] + step[1])] : cursor;
    if (step) moveTo(next);
    else if (event.key === " " || event.key === "Enter") controls?.onPress?.(cursor);
    else if (!controls?.onKey(event.key, event)) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`[data-at="${next.join()}"]`)?.focus();
  };
  useLayoutEffect(() => {
    // A drag that ended off the board must not go on with the next press.
    const forget = (): void => {
      touch.current = null;
    };
    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, { signal: listening.signal });
    addEventListener("pointerdown", forget, { signal: listening.signal, capture: true });
    return () => listening.abort();
  });

  // A tap that slips into the next cell is for the one where it began.
  const onClick = (event: MouseEvent): void => {
    const at = touch.current?.from ?? positionOf(event.target);
    const isDrag = touch.current?.isDrag;
    touch.current = null;
    if (!at || isDrag) return;
    moveTo(at);
    controls?.onPress?.(at);
  };
  const onPointerDown = ({ target, clientX, clientY, isPrimary }: PointerEvent): void => {
    // A second finger is zooming.
    touch.current = isPrimary ? { from: positionOf(target), x: clientX, y: clientY } : null;
  };
  const onPointerMove = (event: PointerEvent): void => {
    const last = touch.current;
    if (event.buttons !== 1 || !controls?.onDrag || !last) return;
    if (!last.isDrag && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SLIP) return;
    const hasChanged = controls.onDrag(cellsOnTheWay(last, event), last.hasChanged ?? false) || last.hasChanged;
    touch.current = { x: event.clientX, y: event.clientY, isDrag: true, hasChanged };
  };
  return { cursor, handlers: { onClick, onPointerDown, onPointerMove } };
}
