import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { Board } from "../board/Board";
import type { Display } from "../board/display";
import { Busy } from "../parts/Busy";
import { Said } from "../parts/Said";
import { restarted } from "../state/edits";
import { change, type Moment } from "../state/history";
import { dialog } from "../state/screen";
import { HelpCard } from "./HelpCard";
import { queenMoves } from "./queenMoves";
import { useHeights } from "./useHeights";
import { useHelp } from "./useHelp";

export function Play({ game, look }: Moment): JSX.Element {
  const [cursor, onCursor] = useState<Position>([0, 0]);
  const heights = useHeights({ game, look }, cursor);
  const { moves, tools } = game.puzzle.kind === "skyscrapers" ? heights : queenMoves({ game, look }, cursor);
  const own: Display = {
    entries: game.entries,
    marks: game.marks,
    wrong: look.clashes.flatMap((clash) => (clash.clue ? [] : clash.cells)),
    wrongClues: look.clashes.flatMap((clash) => (clash.clue ? [clash.clue] : [])),
  };
  const help = useHelp(game, own);
  const canBeExplained = game.puzzle.kind === "skyscrapers" || game.puzzle.regions;

  return (
    <>
      <Board
        puzzle={game.puzzle}
        look={look}
        display={help.display}
        controls={help.hidesWork ? undefined : { cursor, onCursor, ...moves }}
        isSolved={look.isSolved && !help.hidesWork}
      />
      <div class="panel">
        <HelpCard help={help} />
        <div role="status">
          {look.isSolved && !help.hidesWork && (
            <div class="card good">
              <h3>Solved!</h3>
              <button
                type="button"
                class="primary"
                onClick={() => {
                  dialog.value = { name: "New" };
                }}
              >
                Next puzzle
              </button>
            </div>
          )}
        </div>
        {!look.isSolved && !help.hidesWork && tools}
        <div class="row">
          <button
            type="button"
            class={help.page || look.isSolved ? undefined : "primary"}
            disabled={look.isSolved}
            onClick={() => help.ask("hint")}
          >
            Hint
          </button>
          <button type="button" disabled={look.isSolved} onClick={() => help.ask("mistake")}>
            Find my mistake
          </button>
        </div>
        <Busy job={help.job} />
        <div role="status" class="clashes">
          {!help.hidesWork && (
            <Said
              text={look.clashes
                .slice(0, 3)
                .map((clash) => clash.text)
                .join("\n")}
            />
          )}
        </div>
        <div class="row quiet">
          {canBeExplained && (
            <button type="button" onClick={() => help.ask("explain")}>
              Explain it all
            </button>
          )}
          <button type="button" onClick={() => help.ask("solution")}>
            Show solution
          </button>
          <button type="button" onClick={() => change(restarted(game))}>
            Start over
          </button>
        </div>
      </div>
    </>
  );
}
