import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import type { Game } from "../library/types";
import { withName } from "../state/edits";
import { change } from "../state/present";
import { closeDialog } from "../state/screen";

export function NameDialog({ game }: { game: Game }): JSX.Element {
  const [name, setName] = useState(`${game.puzzle.id ?? ""}`);
  const save = (event: Event): void => {
    event.preventDefault();
    change(withName(game, name.trim()));
    closeDialog();
  };
  return (
    <Dialog title="Name this puzzle">
      <form class="fields" onSubmit={save}>
        <label class="field wide">
          Its name in My puzzles, in links and in books
          <input autofocus maxLength={100} value={name} onInput={({ currentTarget }) => setName(currentTarget.value)} />
        </label>
        <button type="submit" class="primary">
          Save
        </button>
      </form>
    </Dialog>
  );
}
