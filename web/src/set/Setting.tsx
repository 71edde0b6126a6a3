import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { Board } from "../board/Board";
import type { Display } from "../board/display";
import type { Puzzle } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Actions } from "../parts/Notices";
import { Original } from "../parts/Original";
import { Panel } from "../parts/Panel";
import { isSamePuzzle, restarted, withPuzzle } from "../state/edits";
import { notice } from "../state/notice";
import { changeAndSay, type Moment } from "../state/present";
import { dialog, showDialog } from "../state/screen";
import { NameDialog } from "./NameDialog";
import { OtherRulesDialog } from "./OtherRulesDialog";
import { useClueEditing } from "./useClueEditing";
import { useQueensEditing } from "./useQueensEditing";
import { VerdictCard } from "./VerdictCard";

export function Setting({ game, look }: Moment): JSX.Element {
  const { puzzle } = game;
  const [cursor, onCursor] = useState<Position>(puzzle.kind === "skyscrapers" ? [-1, 0] : [0, 0]);
  const clues = useClueEditing({ game, look }, cursor);
  const queens = useQueensEditing({ game, look }, cursor);
  const { moves, tools, tip } = puzzle.kind === "skyscrapers" ? clues : queens;
  const check = useJob<"verdict">(game);
  const minimize = useJob<"minimize">(game);
  const recheck = (): void => check.start({ job: "verdict", game });
  useLayoutEffect(() => (look.unfinished ? undefined : recheck()), [game]);

  const onMinimized = (minimal: Puzzle): void => {
    const next = withPuzzle(game, minimal);
    if (isSamePuzzle(next, game)) notice.value = { text: "Every clue and given is needed." };
    else changeAndSay(next, "The clues and givens that were not needed are gone.");
  };
  const verdict = check.reply ?? check.news;
  const isUnsolvable = verdict?.status === "unsolvable";
  const marked = isUnsolvable ? { wrong: verdict.cells, wrongClues: verdict.clues } : { unfixed: verdict?.cells };
  const display: Display = { entries: restarted(game).entries, ...marked };
  const bar = (
    <>
      {puzzle.kind === "skyscrapers" && (
        <>
          <button type="button" onClick={() => showDialog("Other rules")}>
            Other rules
          </button>
          <button
            type="button"
            disabled={verdict?.status !== "unique"}
            onClick={() => minimize.start({ job: "minimize", game }, onMinimized)}
          >
            Minimize
          </button>
        </>
      )}
      <button type="button" onClick={() => showDialog("Name")}>
        Name
      </button>
      <button type="button" onClick={() => showDialog("New")}>
        Another board
      </button>
    </>
  );
  return (
    <>
      <Board
        puzzle={puzzle}
        look={look}
        display={display}
        controls={{ cursor, onCursor, ...moves }}
        isNumbered={isUnsolvable}
      />
      <Panel tools={tools} bar={bar}>
        <Busy job={minimize} />
        <VerdictCard verdict={verdict} unfinished={look.unfinished} />
        <Busy job={check} />
        {!look.unfinished && !check.isRunning && !check.reply && (
          <Actions actions={[{ label: "Check", run: recheck }]} />
        )}
        <Original />
        <p class="aside">{tip}</p>
      </Panel>
      {dialog.value?.name === "Name" && <NameDialog game={game} />}
      {dialog.value?.name === "Other rules" && puzzle.kind === "skyscrapers" && (
        <OtherRulesDialog game={game} puzzle={puzzle} />
      )}
    </>
  );
}
