import type { JSX } from "preact";
import { Sign } from "../board/Sign";
import { EMPTY, PARK } from "../library/types";

interface Props {
  numbers: readonly number[];
  hasPark?: boolean;
  onNumber(value: number): void;
  onOther(value: typeof EMPTY | typeof PARK): void;
}

/** As few rows as fit a phone, and as even as may be. */
export function keysPerRow(keys: number): number {
  return Math.ceil(keys / Math.ceil(keys / 10));
}

export function Keypad({ numbers, hasPark, onNumber, onOther }: Props): JSX.Element {
  const keys = numbers.length + (hasPark ? 2 : 1);
  return (
    <fieldset class="keypad" aria-label="Keypad" style={{ "--keys": keysPerRow(keys) }}>
      {numbers.map((value) => (
        <button type="button" key={value} onClick={() => onNumber(value)}>
          {value}
        </button>
      ))}
      {hasPark && (
        <button type="button" aria-label="Park" onClick={() => onOther(PARK)}>
          <Sign name="park" />
        </button>
      )}
      <button type="button" aria-label="Erase" onClick={() => onOther(EMPTY)}>
        <Sign name="erase" />
      </button>
    </fieldset>
  );
}
