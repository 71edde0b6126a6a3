import type { JSX } from "preact";
import { useId } from "preact/hooks";

type Options<T> = readonly (readonly [value: T, label: string])[];

interface Props<T> {
  label: string;
  options: Options<T>;
  value: T;
  onChange(value: T): void;
}

export function plainly<T extends string | number>(values: readonly T[]): Options<T> {
  return values.map((value) => [value, `${value}`]);
}

/** One of a few, all in view. */
export function Choice<T>({ label, options, value, onChange }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** Any of a few. */
export function Choices<T>({
  label,
  options,
  value,
  onChange,
}: Omit<Props<readonly T[]>, "options"> & { options: Options<T> }): JSX.Element {
  const toggled = (option: T): T[] =>
    options.map(([each]) => each).filter((each) => value.includes(each) !== (each === option));
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input type="checkbox" checked={value.includes(option)} onChange={() => onChange(toggled(option))} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** One of many, in a list that drops down. */
export function Select<T>({ label, options, value, onChange }: Props<T>): JSX.Element {
  const id = useId();
  const chosen = options.findIndex(([option]) => option === value);
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const option = options[currentTarget.selectedIndex];
    // If the change is refused, nothing is drawn again.
    currentTarget.selectedIndex = chosen;
    if (option) onChange(option[0]);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={chosen} onChange={choose}>
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({ label, value, onChange }: Omit<Props<boolean>, "options">): JSX.Element {
  const toggle = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    // If the change is refused, nothing is drawn again.
    currentTarget.checked = value;
    onChange(!value);
  };
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={toggle} />
      {label}
    </label>
  );
}
