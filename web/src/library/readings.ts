// The other ways to read a text that the library says would settle a doubt. Each is tried before it is offered.

import * as skyqueen from "skyqueen";
import { range } from "../state/edits";
import { attempt } from "./attempt";
import { gameOf, QUIETLY } from "./game";
import { noteOf } from "./notes";

export type Insisted = Omit<skyqueen.ReadingOptions, "onNote">;

export interface Reading {
  label: string;
  insisted: Insisted;
}

/** In seconds. A puzzle that is undecided after this may well have a solution. */
const GLANCE = 0.2;

const ORDERS: Record<string, string> = { codewars: "clockwise", rush01: "as top, bottom, left, right" };

function readingsOf(remedy: skyqueen.Remedy): Reading[] {
  switch (remedy.type) {
    case "format":
      return [{ label: `Read ${ORDERS[remedy.value]}`, insisted: { format: remedy.value as skyqueen.Format } }];
    case "kind":
      return [{ label: `Read as ${remedy.value}`, insisted: { kind: remedy.value as skyqueen.Kind } }];
    case "size":
      return (remedy.value === null ? range(3, 9) : [remedy.value]).map((size) => ({
        label: `${size}×${size}`,
        insisted: { size },
      }));
    case "rule":
      return RULES.filter(({ insisted }) => remedy.value in insisted);
    default:
      return [];
  }
}

const RULES: readonly Reading[] = [
  { label: "With sums", insisted: { sums: true } },
  { label: "With diagonals", insisted: { diagonals: true } },
  { label: "With 1 park", insisted: { parks: 1 } },
  { label: "With 2 parks", insisted: { parks: 2 } },
  { label: "With 2×2 boxes", insisted: { boxes: [2, 2] } },
  { label: "With 2×3 boxes", insisted: { boxes: [2, 3] } },
  { label: "With 3×3 boxes", insisted: { boxes: [3, 3] } },
];

function mayBeSolved(puzzle: skyqueen.Puzzle): boolean {
  try {
    return puzzle.solve({ timeout: GLANCE, ...QUIETLY }) !== null;
  } catch (error) {
    return noteOf(error).code === "undecided";
  }
}

/** Those that give a puzzle. If one was `taken` already, only those that give another, which has a solution. */
export function otherReadings(
  source: skyqueen.Source,
  notes: readonly skyqueen.Note[],
  insisted: Insisted,
  taken?: skyqueen.Puzzle,
): Reading[] {
  const offered = new Map(
    notes
      .flatMap(({ remedies = [] }) => remedies.flatMap(readingsOf))
      .map((reading) => [reading.label, { ...reading, insisted: { ...insisted, ...reading.insisted } }]),
  );
  return [...offered.values()].filter(({ insisted }) => {
    const first = attempt(() => skyqueen.readAll(source, { ...insisted, ...QUIETLY }).next().value);
    return first && attempt(() => gameOf(first)) && (!taken || (!taken.equals(first) && mayBeSolved(first)));
  });
}
