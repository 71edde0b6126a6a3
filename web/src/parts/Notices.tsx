import type { JSX } from "preact";
import { Sign } from "../board/Sign";
import { downloadAllGames } from "../dialogs/outward";
import { type Action, notice } from "../state/notice";
import { isSaving } from "../state/saved";
import { Said } from "./Said";

export function Actions({ actions = [] }: { actions?: readonly Action[] }): JSX.Element | null {
  if (actions.length === 0) return null;
  return (
    <div class="actions">
      {actions.map(({ label, run }) => (
        <button type="button" key={label} onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Dismiss({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="icon dismiss" aria-label={label} onClick={onClick}>
      <Sign name="close" />
    </button>
  );
}

export function NotSaving(): JSX.Element | null {
  if (isSaving.value) return null;
  return (
    <div class="card bad">
      <p>
        This browser is not saving your work: its storage is full or blocked. Save your games to a file, or delete some
        under My puzzles.
      </p>
      <Actions actions={[{ label: "Save all to a file", run: downloadAllGames }]} />
    </div>
  );
}

export function Notices(): JSX.Element {
  const dismiss = (): void => {
    notice.value = null;
  };
  return (
    <div role="status">
      <NotSaving />
      {notice.value && (
        <div class="card notice">
          <Dismiss label="Close the note" onClick={dismiss} />
          <Said text={notice.value.text} />
          <Actions actions={notice.value.actions} />
          <Said text={notice.value.detail ?? ""} />
        </div>
      )}
    </div>
  );
}
