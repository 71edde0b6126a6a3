import type { JSX } from "preact";
import { bare, striped } from "../library/game";
import type { Moment } from "../state/history";
import { Dialog } from "./Dialog";

const KEYS = {
  skyscrapers: [
    ["1–9", "Enter a height, and P a park"],
    ["M", "Pencil on or off; or hold Shift"],
  ],
  queens: [
    ["Q, X", "A queen, a cross"],
    ["Space", "The same as a tap"],
  ],
};

export function RulesDialog({ game, look }: Moment): JSX.Element {
  const keys = [
    ["Arrows", "Move about the board"],
    ...KEYS[game.puzzle.kind],
    ["Delete", "Erase"],
    ["Ctrl+Z", "Undo; with Shift, redo"],
  ];
  return (
    <Dialog title="Rules">
      {bare(look.unfinished ? { ...game, puzzle: striped(game.puzzle) } : game)
        .instructions()
        .split("\n")
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      <p class="aside">In a hint, r2c3 is row 2, column 3, counted from the top left.</p>
      <details>
        <summary>Keys</summary>
        <dl>
          {keys.map(([key, meaning]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}
