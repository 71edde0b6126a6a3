// The kinds of puzzle that can be made, and in which sizes and grades.

import type { Grade } from "skyqueen";
import type { Recipe } from "../library/jobs/making";
import { GRADES, type Puzzle, type StatedRules } from "../library/types";

export const FAMILIES = [
  ["skyscrapers", "Skyscrapers"],
  ["regions", "Queens with regions"],
  ["queens", "N-Queens"],
] as const;
export type Family = (typeof FAMILIES)[number][0];

/** A larger one takes minutes to find. */
export const LARGEST_WITHOUT_GIVENS = 9;

export function familyOf(puzzle: Puzzle): Family {
  return puzzle.kind === "queens" && puzzle.regions ? "regions" : puzzle.kind;
}

/** The smallest boards have no puzzle of the harder grades. */
export function gradesOf(family: Family, size: number, { sums }: StatedRules = {}): readonly Grade[] {
  if (size === 3) return GRADES.slice(0, 2);
  return size === (family === "regions" ? 5 : sums && 4) ? GRADES.slice(0, 3) : GRADES;
}

export function recipeOf(family: Family, rules: StatedRules = {}): Partial<Recipe> {
  return family === "regions" ? { kind: "queens", regions: true } : rules;
}
