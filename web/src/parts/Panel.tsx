// biome-ignore-all lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the messages.

import type { ComponentChildren, JSX } from "preact";
import { Notices } from "./Notices";

interface Props {
  /** The keypad and the like. */
  tools?: ComponentChildren;
  /** The row of main buttons. */
  bar?: ComponentChildren;
  /** While the tools are of no use, a small screen gives their room to the messages. */
  areToolsIdle?: boolean;
  children: ComponentChildren;
}

/** What goes with a board. All words go in one place that scrolls, so that none of them moves a button. */
export function Panel({ tools, bar, areToolsIdle, children }: Props): JSX.Element {
  return (
    <>
      <div class="tools" inert={areToolsIdle}>
        {tools}
      </div>
      <div class="bar">{bar}</div>
      <section class="messages" aria-label="Messages" tabIndex={0}>
        <Notices />
        {children}
      </section>
    </>
  );
}
