import type { JSX } from "preact";

const PATHS = {
  queen: "m11 28-4-15 6.5 8 .5-12 4 11 2-13 2 13 4-11 .5 12 6.5-8-4 15zm-1 2h20v4h-20z",
  park: "m20 7 7 11h-3l6 10h-8v5h-4v-5h-8l6-10h-3z",
  cross: "m15 15 10 10m0-10-10 10",
  undo: "m16 11-7 7 7 7M9 18h15a7 7 0 0 1 0 14h-5",
  redo: "m24 11 7 7-7 7m7-7H16a7 7 0 0 0 0 14h5",
  erase: "M15 11h18v18H15l-8-9zm5 5 8 8m0-8-8 8",
  close: "m12 12 16 16m0-16-16 16",
};

export function Sign({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class={`sign ${name}`} viewBox="0 0 40 40" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
