import type { JSX } from "preact";
import type { StatedRules } from "../library/types";
import { range } from "../state/edits";
import { Check, plainly, Select } from "./Choice";

interface Props {
  size: number;
  rules: StatedRules;
  onChange(rules: StatedRules): void;
}

export function rulesOf({ parks, sums, diagonals, boxes }: StatedRules): StatedRules {
  return { parks, sums, diagonals, boxes };
}

/** The name of each rule that is on. */
export function rulesOn(rules: StatedRules): string[] {
  return Object.entries(rulesOf(rules)).flatMap(([name, value]) => (value ? [name] : []));
}

export function RuleFields({ size, rules, onChange }: Props): JSX.Element {
  const heights = range(2, size - 1).filter((high) => size % high === 0);
  const boxes = [[0, "none"] as const, ...heights.map((high) => [high, `${high}×${size / high}`] as const)];
  return (
    <div class="fields">
      <Select
        label="Parks"
        options={plainly(range(0, Math.max(size - 2, rules.parks ?? 0)))}
        value={rules.parks ?? 0}
        onChange={(parks) => onChange({ ...rules, parks: parks || undefined })}
      />
      <Select
        label="Boxes"
        options={boxes}
        value={rules.boxes?.[0] ?? 0}
        onChange={(high) => onChange({ ...rules, boxes: high ? [high, size / high] : undefined })}
      />
      <Check
        label="Sums"
        value={rules.sums ?? false}
        onChange={(on) => onChange({ ...rules, sums: on || undefined })}
      />
      {/* No smaller square has both diagonals right. */}
      {(size > 3 || rules.diagonals) && (
        <Check
          label="Diagonals"
          value={rules.diagonals ?? false}
          onChange={(on) => onChange({ ...rules, diagonals: on || undefined })}
        />
      )}
    </div>
  );
}
