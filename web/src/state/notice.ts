import { signal } from "@preact/signals";

export interface Action {
  label: string;
  run(): void;
}

interface Notice {
  text: string;
  actions?: readonly Action[];
  /** What matters less, and goes under the actions. */
  detail?: string;
}

/** Something to tell the user until the next change. */
export const notice = signal<Notice | null>(null);
