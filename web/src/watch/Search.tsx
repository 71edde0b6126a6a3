import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { Puzzle } from "../library/types";
import { Busy } from "../parts/Busy";
import { Panel } from "../parts/Panel";
import { Said } from "../parts/Said";
import { restarted } from "../state/edits";
import type { Moment } from "../state/present";
import { useBatches } from "./useBatches";

const STEPS_PER_SECOND = [1, 2, 4, 8, 16, 40, 200];

const LARGEST_WITH_MARKS = 9;

const ABOUT = {
  textbook: "The plain recursion: choose, go on, and take the choice back at a dead end.",
  backtrack:
    "After each choice this engine works out all that follows, so it often needs far fewer. On a small empty queens board it makes the same ones, only faster. The board shows just its choices.",
};

function keyTo({ kind, size }: Puzzle): string {
  const small = size <= LARGEST_WITH_MARKS ? " Small digits are the heights that a cell may still have." : "";
  const others = kind === "queens" ? " A dot is a cell that a queen rules out." : small;
  return `r2c3 is row 2, column 3. A broken ring is the latest choice.${others}`;
}

export function Search({ game, look, engine }: Moment & { engine: keyof typeof ABOUT }): JSX.Element {
  const [index, setIndex] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(2);
  const {
    job,
    item: scene,
    isHere,
    isLast,
  } = useBatches<"search">(index, (skip) => ({ job: "search", game, engine, skip }), isPlaying);
  useLayoutEffect(() => {
    if (isLast || scene?.isSolution) setPlaying(false);
  }, [scene, isLast]);
  useLayoutEffect(() => {
    const timer =
      isPlaying && isHere && !isLast
        ? setTimeout(() => setIndex(index + 1), 1000 / (STEPS_PER_SECOND[speed] ?? 1))
        : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isHere, isLast, index, speed]);

  const turnTo = (wanted: number): void => {
    setPlaying(false);
    setIndex(Math.max(0, isLast ? Math.min(wanted, index) : wanted));
  };
  const toggle = (): void => {
    if (isLast) setIndex(0);
    setPlaying(!isPlaying);
  };
  const [sentence = "", ...candidateRows] = scene?.text.split("\n") ?? [];
  const { entries, candidates, attacked } = scene?.board ?? { entries: restarted(game).entries };
  const bar = (
    <>
      <button type="button" aria-disabled={index === 0} onClick={() => turnTo(index - 1)}>
        Back
      </button>
      <button type="button" class="primary" onClick={toggle}>
        {isPlaying ? "Pause" : isLast ? "Again" : "Run"}
      </button>
      <button type="button" aria-disabled={isLast} onClick={() => turnTo(index + 1)}>
        Step
      </button>
    </>
  );
  const tools = (
    <label class="slider">
      Speed
      <input
        type="range"
        min={0}
        max={STEPS_PER_SECOND.length - 1}
        value={speed}
        aria-valuetext={`${STEPS_PER_SECOND[speed]} steps a second`}
        onInput={({ currentTarget }) => setSpeed(currentTarget.valueAsNumber)}
      />
    </label>
  );
  return (
    <>
      <Board
        puzzle={game.puzzle}
        look={look}
        display={{
          entries,
          attacked,
          marks: game.puzzle.size <= LARGEST_WITH_MARKS ? candidates : null,
          supposed: scene?.chosen,
        }}
        isSolved={scene?.isSolution}
        isNumbered
      />
      <Panel tools={tools} bar={bar}>
        <Busy job={job} />
        <section aria-label="Search" class="card" aria-live={isPlaying ? "off" : "polite"}>
          <h3>
            Choices: {scene?.choices ?? 0} · Solutions: {scene?.solutions ?? 0}
          </h3>
          <Said text={sentence} />
          <ul class="candidate-rows">
            {candidateRows.map((row) => (
              <li key={row}>{row}</li>
            ))}
          </ul>
        </section>
        <p class="aside">{keyTo(game.puzzle)}</p>
        <p class="aside">{ABOUT[engine]}</p>
      </Panel>
    </>
  );
}
