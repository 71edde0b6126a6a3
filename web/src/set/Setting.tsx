import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { Board } from "../board/Board";
import type { Display } from "../board/display";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { restarted } from "../state/edits";
import { change, type Moment } from "../state/history";
import { dialog } from "../state/screen";
import { useClueEditing } from "./useClueEditing";
import { useQueensEditing } from "./useQueensEditing";
import { VerdictCard } from "./VerdictCard";

export function Setting({ game, look }: Moment): JSX.Element {
  const [cursor, onCursor] = useState<Position>(game.puzzle.kind === "skyscrapers" ? [-1, 0] : [0, 0]);
  const [clues, queens] = [useClueEditing({ game, look }, cursor), useQueensEditing({ game, look }, cursor)];
  const { moves, tools } = game.puzzle.kind === "skyscrapers" ? clues : queens;
  const [check, minimize] = [useJob<"verdict">(game), useJob<"minimize">(game)];
  const recheck = (): void => check.start({ job: "verdict", game });
  useLayoutEffect(() => (look.unfinished ? undefined : recheck()), [game]);

  const verdict = check.reply ?? check.news;
  const marked =
    verdict?.status === "unsolvable"
      ? { wrong: verdict.cells, wrongClues: verdict.clues }
      : { unfixed: verdict?.cells };
  const display: Display = { entries: restarted(game).entries, ...marked };
  return (
    <>
      <Board puzzle={game.puzzle} look={look} display={display} controls={{ cursor, onCursor, ...moves }} />
      <div class="panel">
        {tools}
        <VerdictCard verdict={verdict} unfinished={look.unfinished} />
        <Busy job={check} />
        <div class="row">
          {!look.unfinished && !check.isRunning && !check.reply && (
            <button type="button" onClick={recheck}>
              Check
            </button>
          )}
          {game.puzzle.kind === "skyscrapers" && (
            <button
              type="button"
              disabled={verdict?.status !== "unique"}
              onClick={() => minimize.start({ job: "minimize", game }, change)}
            >
              Minimize
            </button>
          )}
          <button
            type="button"
            onClick={() => {
              dialog.value = { name: "New" };
            }}
          >
            Another board
          </button>
        </div>
        <Busy job={minimize} />
      </div>
    </>
  );
}
