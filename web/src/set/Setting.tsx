import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { Board } from "../board/Board";
import type { Display } from "../board/display";
import { BackToPicture } from "../correct/BackToPicture";
import type { Puzzle, Skyscrapers } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Panel } from "../parts/Panel";
import { isSamePuzzle, restarted, withPuzzle } from "../state/edits";
import { notice } from "../state/notice";
import { changeAndSay, type Moment } from "../state/present";
import { dialog, showDialog } from "../state/screen";
import { FinishDialog } from "./FinishDialog";
import { NameDialog } from "./NameDialog";
import { OtherRulesDialog } from "./OtherRulesDialog";
import { useClueEditing } from "./useClueEditing";
import { useQueensEditing } from "./useQueensEditing";
import { useVerdict } from "./useVerdict";

function isBlank({ top, bottom, left, right, givens }: Skyscrapers): boolean {
  return ![top, bottom, left, right, givens].flat(2).some(Boolean);
}

export function Setting({ game, look }: Moment): JSX.Element {
  const { puzzle } = game;
  const [cursor, onCursor] = useState<Position>(puzzle.kind === "skyscrapers" ? [-1, 0] : [0, 0]);
  const clues = useClueEditing({ game, look }, cursor);
  const queens = useQueensEditing({ game, look }, cursor);
  const { moves, tools, tip } = puzzle.kind === "skyscrapers" ? clues : queens;
  const finishing =
    puzzle.kind === "skyscrapers" ? [{ label: "Finish this puzzle", run: () => showDialog("Finish") }] : [];
  const { verdict, faults, card } = useVerdict({ game, look }, finishing);
  const minimize = useJob<"minimize">(game);

  const onMinimized = (minimal: Puzzle): void => {
    const next = withPuzzle(game, minimal);
    if (isSamePuzzle(next, game)) notice.value = { text: "Every clue and given is needed." };
    else changeAndSay(next, "The clues and givens that were not needed are gone.");
  };
  const isUnsolvable = verdict?.status === "unsolvable";
  const display: Display = { entries: restarted(game).entries, ...faults };
  // A short phone shows only the first message, and a blank board has more need of the tip than of its verdict.
  const isTipFirst = puzzle.kind === "skyscrapers" && isBlank(puzzle);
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
        {isTipFirst && <p class="aside">{tip}</p>}
        {card}
        <BackToPicture />
        {!isTipFirst && <p class="aside">{tip}</p>}
      </Panel>
      {dialog.value?.name === "Name" && <NameDialog game={game} />}
      {dialog.value?.name === "Finish" && puzzle.kind === "skyscrapers" && <FinishDialog game={game} puzzle={puzzle} />}
      {dialog.value?.name === "Other rules" && puzzle.kind === "skyscrapers" && (
        <OtherRulesDialog game={game} puzzle={puzzle} />
      )}
    </>
  );
}
