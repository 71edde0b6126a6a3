import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showDialog } from "../state/screen";
import type { Helper } from "./useHelp";

/**
 * Three buttons that ask for help, and then go through it. A tap too many, or a spare Enter, meets the same button
 * again, which can only ask for more help.
 */
export function HelpBar({ help, isSolved }: { help: Helper; isSolved: boolean }): JSX.Element {
  const middle = useRef<HTMLButtonElement>(null);
  const page = help.pages.length > 1 || help.hidesWork ? help.page : undefined;
  useLayoutEffect(() => page && middle.current?.focus(), [help.job.reply]);
  const ask = (question: "hint" | "mistake"): unknown => isSolved || help.ask(question);
  return (
    <>
      <button
        type="button"
        aria-disabled={page ? !help.back : isSolved}
        onClick={page ? help.back : () => ask("mistake")}
      >
        {page ? "Back" : "Find my mistake"}
      </button>
      <button
        type="button"
        class="primary"
        ref={middle}
        aria-disabled={!page && isSolved}
        onClick={page ? help.onward : () => ask("hint")}
      >
        {page?.onward ?? "Hint"}
      </button>
      <button type="button" class="lesser" onClick={page ? help.close : () => showDialog("More")}>
        {page ? "Close" : "More"}
      </button>
    </>
  );
}
