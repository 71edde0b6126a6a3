import type { JSX } from "preact";
import type { StatedRules } from "../library/types";
import { plainly, Select } from "./Choice";
import { range } from "./Keypad";

interface Props {
  size: number;
  rules: StatedRules;
  onChange(rules: StatedRules): void;
}

export function rulesOf({ parks, sums, diagonals, boxes }: StatedRules): StatedRules {
  return { parks, sums, diagonals, boxes };
}

export function RuleFields({ size, rules, onChange }: Props): JSX.Element {
  const heights = range(2, size - 1).filter((high) => size % high === 0);
  const boxes = [[0, "none"] as const, ...heights.map((high) => [high, `${high}×${size / high}`] as const)];
  return (
    <details>
      <summary>Other rules</summary>
      <div class="fields">
        <Select
          label="Parks"
          options={plainly(range(0, size - 1))}
          value={rules.parks ?? 0}
          onChange={(parks) => onChange({ ...rules, parks: parks || undefined })}
        />
        <Select
          label="Boxes"
          options={boxes}
          value={rules.boxes?.[0] ?? 0}
          onChange={(high) => onChange({ ...rules, boxes: high ? [high, size / high] : undefined })}
        />
        {(["sums", "diagonals"] as const).map((rule) => (
          <label class="check" key={rule}>
            <input
              type="checkbox"
              checked={rules[rule] ?? false}
              onClick={(event) => {
                // The box follows the rules, which may refuse the change.
                event.currentTarget.checked = rules[rule] ?? false;
                onChange({ ...rules, [rule]: !rules[rule] || undefined });
              }}
            />
            {rule === "sums" ? "Sums" : "Diagonals"}
          </label>
        ))}
      </div>
    </details>
  );
}
