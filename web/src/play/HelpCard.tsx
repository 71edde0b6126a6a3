import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dismiss } from "../parts/Notices";
import { Said } from "../parts/Said";
import { dialog } from "../state/screen";
import type { Helper } from "./useHelp";

/** More pages than this get a slider. */
const FEW_PAGES = 8;

export function HelpCard({ help }: { help: Helper }): JSX.Element {
  const { page, index, pages, close } = help;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.parentElement?.scrollTo(0, 0), [index, pages.length]);
  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === "Escape" && !dialog.value && close();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  return (
    <section ref={card} aria-label="Help" class={page ? "card help" : "absent"}>
      {pages.length === 1 && !help.hidesWork && <Dismiss label="Close help" onClick={close} />}
      {pages.length > FEW_PAGES && (
        <input
          type="range"
          aria-label="Page"
          min={1}
          max={pages.length}
          value={index + 1}
          onInput={({ currentTarget }) => help.turnTo(currentTarget.valueAsNumber - 1)}
        />
      )}
      <div role="status" class={(page?.frame?.numbers.length ?? 0) > 1 ? "folded" : undefined}>
        {page?.heading && <h3>{page.heading}</h3>}
        {page && <Said text={page.text} onStep={help.lookUp} />}
      </div>
    </section>
  );
}
