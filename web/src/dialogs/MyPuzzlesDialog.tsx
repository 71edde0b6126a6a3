import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../library/notes";
import { FileButton } from "../parts/FileButton";
import { Said } from "../parts/Said";
import { restoreAll } from "../state/backup";
import { allKept, isSaving, type Kept } from "../state/saved";
import type { Brought } from "../state/screen";
import { Dialog } from "./Dialog";
import { GameEntry } from "./GameEntry";
import { downloadAllGames } from "./outward";

function Games({ heading, games }: { heading: string; games: readonly Kept[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section aria-label={heading} class={`games ${heading.toLowerCase()}`}>
      <h3>{heading}</h3>
      <ul class="mine">
        {games.map((kept) => (
          <GameEntry key={kept.key} kept={kept} />
        ))}
      </ul>
    </section>
  );
}

/** What is `brought` is a file of saved games. */
export function MyPuzzlesDialog({ brought }: { brought?: Brought }): JSX.Element {
  const [games, setGames] = useState(() => allKept());
  const [outcome, setOutcome] = useState<{ text: string; tone: "good" | "bad" } | null>(null);
  const restore = async (source: string | Blob): Promise<void> => {
    try {
      setOutcome({ text: restoreAll(typeof source === "string" ? source : await source.text()), tone: "good" });
      setGames(allKept());
    } catch (error) {
      setOutcome({ text: `Nothing was restored: ${messageOf(error)}.`, tone: "bad" });
    }
  };
  useLayoutEffect(() => void (brought && restore(brought.source)), [brought]);
  // It does not change with a deletion, which would move the list.
  const [wasSaving] = useState(isSaving.value);
  const isAtRisk = outcome ? !isSaving.value : !wasSaving;
  return (
    <Dialog title="My puzzles">
      <div class="row">
        <button type="button" onClick={downloadAllGames}>
          Save all to a file
        </button>
        <FileButton label="Restore from a file" onFile={restore} />
      </div>
      <p class="aside">
        {isAtRisk
          ? "Some of these games did not fit in this browser's storage. Save them to a file, or delete others."
          : "Your games are kept in this browser alone. A file takes them to another."}
      </p>
      <div role="status">
        {outcome && (
          <div class={`card ${outcome.tone}`}>
            <Said text={outcome.text} />
          </div>
        )}
      </div>
      <Games heading="Unfinished" games={games.filter((kept) => !kept.wasSolved)} />
      <Games heading="Solved" games={games.filter((kept) => kept.wasSolved)} />
    </Dialog>
  );
}
