import type { JSX } from "preact";
import { Sign } from "../board/Sign";
import { EMPTY, PARK } from "../library/types";

interface Props {
  numbers: readonly number[];
  hasPark?: boolean;
  onNumber(value: number): void;
  onOther(value: typeof EMPTY | typeof PARK): void;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** So that typing still goes to the board after a click. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** As few rows as fit a phone, and as even as may be. */
export function keysPerRow(keys: number): number {
  return Math.ceil(keys / Math.ceil(keys / 7));
}

export function Keypad({ numbers, hasPark, onNumber, onOther }: Props): JSX.Element {
  const keys = numbers.length + (hasPark ? 2 : 1);
  return (
    <fieldset class="keypad" aria-label="Keypad" style={{ "--keys": keysPerRow(keys) }}>
      {numbers.map((value) => (
        <button type="button" key={value} onMouseDown={keepFocus} onClick={() => onNumber(value)}>
          {value}
        </button>
      ))}
      {hasPark && (
        <button type="button" aria-label="Park" onMouseDown={keepFocus} onClick={() => onOther(PARK)}>
          <Sign name="park" />
        </button>
      )}
      <button type="button" aria-label="Erase" onMouseDown={keepFocus} onClick={() => onOther(EMPTY)}>
        <Sign name="erase" />
      </button>
    </fieldset>
  );
}
