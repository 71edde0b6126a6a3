import type { JSX } from "preact";
import { Sign } from "../board/Sign";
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

export function Notices(): JSX.Element {
  const dismiss = (): void => {
    notice.value = null;
  };
  return (
    <div role="status">
      {notice.value && (
        <div class="card notice">
          <Dismiss label="Close the note" onClick={dismiss} />
          <Said text={notice.value.text} />
          <Actions actions={notice.value.actions} />
          <Said text={notice.value.detail ?? ""} />
        </div>
      )}
      {!isSaving.value && <p class="aside">This browser is not saving your work.</p>}
    </div>
  );
}
