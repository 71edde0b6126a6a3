// The book that is being made. Its puzzles are kept apart from its design, so that a new title or paper leaves them as
// they are. Making them goes on while the dialog is closed.

import { signal } from "@preact/signals";
import type { Grade, Paper } from "skyqueen";
import { type Family, familyOf, recipeOf } from "../dialogs/families";
import { messageOf } from "../library/notes";
import type { Puzzle } from "../library/types";
import { ask } from "../library/workers";
import { remembered } from "./storage";

/** Which puzzles to make. */
export interface Order {
  family: Family;
  sizes: readonly number[];
  grades: readonly Grade[];
  count: number;
}

const USUAL_ORDER: Order = { family: "skyscrapers", sizes: [6], grades: ["easy", "medium"], count: 6 };
const USUAL = { ...USUAL_ORDER, isOwn: false, title: "", author: "", mono: false, paper: "a4" as Paper };

export type Form = typeof USUAL;

const changed = remembered<Partial<Form>>("book", {});
export const made = remembered<readonly Puzzle[]>("book-puzzles", []);
const ordered = remembered<Partial<Order>>("book-order", {});

export const making = signal<{ isRunning?: boolean; share?: number; error?: string }>({});
let controller = new AbortController();

export function form(): Form {
  return { ...USUAL, ...changed.value };
}

export function setForm(changes: Partial<Form>): void {
  if (made.value.length > 0) ordered.value = orderMade();
  changed.value = { ...changed.value, ...changes };
}

export function totalOf({ sizes, grades, count }: Order): number {
  return sizes.length * grades.length * count;
}

/** The order that the book's puzzles were made to. If that is not stored, they still show their kind and sizes. */
export function orderMade(): Order {
  const { family, grades, count } = form();
  const [first] = made.value;
  const sizes = [...new Set(made.value.map(({ size }) => size))].sort((one, other) => one - other);
  return { family: first ? familyOf(first) : family, sizes, grades, count, ...ordered.value };
}

export function stopMaking(): void {
  controller.abort();
  making.value = {};
}

export async function make(order: Order): Promise<void> {
  stopMaking();
  controller = new AbortController();
  const { family, sizes, grades, count } = order;
  const recipe = { ...recipeOf(family), size: sizes, difficulty: grades, count, exclude: made.value };
  const onDone = (done: number): void => {
    making.value = { isRunning: true, share: done / totalOf(order) };
  };
  onDone(0);
  try {
    made.value = await ask({ job: "series", recipe }, controller.signal, onDone);
    ordered.value = order;
    making.value = {};
  } catch (error) {
    making.value = { error: messageOf(error) };
  }
}
