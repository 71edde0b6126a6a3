import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Sign } from "../board/Sign";
import { Said } from "../parts/Said";
import type { Helper } from "./useHelp";

/** More pages than this get a slider. */
const FEW_PAGES = 8;

export function HelpCard({ help }: { help: Helper }): JSX.Element {
  const { page, index, pages, turnTo, close, makeMove } = help;
  const forward = useRef<HTMLButtonElement>(null);
  // So that Enter goes through all the stages.
  useLayoutEffect(() => forward.current?.focus(), [help.job.reply]);

  const isLast = index === pages - 1;
  const onward = isLast ? (makeMove ? "Make the move" : "Done") : page?.frame ? "Next" : "Why?";
  return (
    <section
      aria-label="Help"
      class={page ? "card help" : "absent"}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      {/* Above the words, so that the buttons stay put from step to step. */}
      {page && (
        <>
          <div class="row">
            {pages > 1 && (
              <button type="button" aria-disabled={index === 0} onClick={() => turnTo(Math.max(0, index - 1))}>
                Back
              </button>
            )}
            <button
              type="button"
              class="primary"
              ref={forward}
              onClick={isLast ? (makeMove ?? close) : () => turnTo(index + 1)}
            >
              {onward}
            </button>
            <button type="button" class="icon" aria-label="Close help" onClick={close}>
              <Sign name="close" />
            </button>
          </div>
          {pages > FEW_PAGES && (
            <input
              type="range"
              aria-label="Step"
              min={1}
              max={pages}
              value={index + 1}
              onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber - 1)}
            />
          )}
        </>
      )}
      <div role="status">
        {page?.heading && <h3>{page.heading}</h3>}
        {page && <Said text={page.text} />}
      </div>
    </section>
  );
}
