import type { JSX } from "preact";
import { lookAt } from "../library/game";
import type { Game } from "../library/types";
import type { Display } from "./display";
import { boardClasses, linesOf, squareAt } from "./squares";

/** A small board that is only to be looked at. The words beside it say what it shows. */
export function Picture({ game, ...display }: { game: Game } & Partial<Display>): JSX.Element {
  const shown = { puzzle: game.puzzle, look: lookAt(game), display: { entries: game.entries, ...display } };
  const lines = linesOf(game.puzzle);
  return (
    <div aria-hidden="true" class="picture">
      <div class={boardClasses(shown).filter(Boolean).join(" ")} style={{ "--size": game.puzzle.size }}>
        <div class="lines">
          {lines.map((row) => (
            <div key={row}>
              {lines.map((column) => (
                <div key={column} {...squareAt(shown, [row, column])[1]} />
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
