import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Format, Kind, Note, ReadOptions } from "skyqueen";
import { worded } from "../library/notes";
import { sourceOf } from "../library/source";
import type { Game } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { plainly, Select } from "../parts/Choice";
import { range } from "../parts/Keypad";
import { Said } from "../parts/Said";
import { titleOf } from "../parts/Toolbar";
import { hasWork } from "../state/edits";
import { change, notice } from "../state/history";
import { resumed } from "../state/start";
import { closeDialog, Dialog } from "./Dialog";

const FORMATS: Format[] = ["text", "json", "towers", "puzzlink", "rush01", "codewars", "puzzlekit", "essence"];
const MOST_ERRORS_SHOWN = 3;

function orAny<T extends string | number>(values: readonly T[]): (readonly [T | null, string])[] {
  return [[null, "any"], ...plainly(values)];
}

export function OpenDialog({ game: onBoard, brought }: { game: Game; brought?: string | Blob }): JSX.Element {
  const [source, setSource] = useState<string | Blob>(brought ?? "");
  const [insisted, insist] = useState<Partial<Omit<ReadOptions, "rules">>>({});
  const job = useJob<"read">(null);

  const take = (game: Game, notes: readonly Note[]): void => {
    change(hasWork(game) ? game : resumed(game));
    notice.value = notes.map(worded);
    closeDialog();
  };
  const open = async (wanted: string | Blob): Promise<void> => {
    setSource(wanted);
    job.start({ job: "read", game: onBoard, insisted, source: await sourceOf(wanted) }, (found) => {
      const [only, ...others] = found.games;
      if (only && !found.answered && others.length + found.errors.length === 0) take(only, found.notes);
    });
  };
  useLayoutEffect(() => void (brought && open(brought)), [brought]);

  const found = job.reply;
  const [answered, errors] = [found?.answered, found?.errors.slice(0, MOST_ERRORS_SHOWN).map(worded).join("\n")];
  return (
    <Dialog title="Open a puzzle">
      <label class="field">
        Type or paste a puzzle: a grid, a list of clues, a game ID, an address or JSON
        <textarea
          rows={6}
          autofocus
          spellcheck={false}
          wrap="off"
          value={typeof source === "string" ? source : ""}
          onInput={({ currentTarget }) => setSource(currentTarget.value)}
        />
      </label>
      <label class="field">
        Or choose a file, or a screenshot of queens with regions
        <input type="file" onChange={({ currentTarget }) => currentTarget.files?.[0] && open(currentTarget.files[0])} />
      </label>
      <details>
        <summary>If it is ambiguous</summary>
        <div class="fields">
          <Select
            label="Format"
            options={orAny(FORMATS)}
            value={insisted.format ?? null}
            onChange={(format) => insist({ ...insisted, format })}
          />
          <Select
            label="Kind"
            options={orAny<Kind>(["skyscrapers", "queens"])}
            value={insisted.kind ?? null}
            onChange={(kind) => insist({ ...insisted, kind })}
          />
          <Select
            label="Size"
            options={orAny(range(1, 32))}
            value={insisted.size ?? null}
            onChange={(size) => insist({ ...insisted, size })}
          />
        </div>
      </details>
      <Busy job={{ ...job, error: job.error ?? (answered ? undefined : errors) }} />
      {answered && (
        <button type="button" onClick={() => take(...answered)}>
          Fill it in as my answer to the puzzle on the board
        </button>
      )}
      {found && found.games.length > 0 && (
        <>
          <Said text={found.notes.map(worded).join("\n")} />
          {found.hasMore && <p>Only the first {found.games.length + found.errors.length} were read.</p>}
          <ol class="found" aria-label="Puzzles found">
            {found.games.map((game) => (
              <li key={game}>
                <button type="button" onClick={() => take(game, found.notes)}>
                  {titleOf(game)}
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => open(source)}>
          Open
        </button>
      </div>
    </Dialog>
  );
}
