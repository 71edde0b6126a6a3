// Help as a row of pages: perhaps where to look or what is wrong, and then each step.

import { useState } from "preact/hooks";
import type { Frame } from "skyqueen";
import { type Display, ofFrame } from "../board/display";
import type { Help } from "../library/jobs/help";
import type { Game } from "../library/types";
import { type Running, useJob } from "../library/useJob";
import { withHintTaken } from "../state/edits";
import { notice } from "../state/notice";
import { change } from "../state/present";

export type Question = "hint" | "mistake" | "explain" | "solution";

export interface Page {
  heading?: string;
  text: string;
  frame?: Frame;
  /** What the button that leads on from here says. */
  onward: string;
}

export interface Helper {
  job: Running<Question>;
  pages: readonly Page[];
  index: number;
  page?: Page;
  display: Display;
  /** Whether the board shows something else than the player's own work. */
  hidesWork: boolean;
  ask(question: Question): void;
  turnTo(index: number): void;
  /** Turns to a step that is cited, from which `back` returns. */
  lookUp(number: string): void;
  /** If there is a page to go back to. */
  back?(): void;
  /** Turns the page, or on the last makes any move. */
  onward(): void;
  close(): void;
}

/** "Step 7 of 20 · naked single", "Steps 1–4 of 20 · clue at a glance". */
function headingOf({ numbers, step, supposed }: Frame, last: Frame): string {
  const which = numbers.length > 1 ? `Steps ${numbers[0]}–${numbers.at(-1)}` : `Step ${numbers[0]}`;
  const isInChain = supposed.length > 0 && step.technique !== "what-if";
  const technique = step.technique.replaceAll("-", " ");
  return `${which} of ${last.numbers.at(-1)} · ${isInChain ? `supposing: ${technique}` : technique}`;
}

function pagesOf({ message, nudge, frames, after, isImproper }: Help): Page[] {
  const steps = frames.map((frame) => ({
    heading: headingOf(frame, frames.at(-1) ?? frame),
    text: frame.step.text,
    frame,
    onward: "Next",
  }));
  // Where no move is forced there is nothing to look for.
  const opening =
    isImproper && nudge
      ? { text: message, onward: "Suggest a move" }
      : { text: `${message}\n${nudge?.step.text ?? ""}`.trim(), onward: "Why?" };
  const pages = opening.text ? [opening, ...steps] : steps;
  return pages.map((page, index) =>
    index < pages.length - 1 ? page : { ...page, onward: after ? "Make the move" : "Done" },
  );
}

function displayOf(help: Help, page: Page, own: Display): Display {
  if (page.frame) return ofFrame(page.frame);
  if (help.solution) return { entries: help.solution };
  const wrong = help.wrong.length > 0 ? help.wrong : own.wrong;
  const nudge = help.isImproper ? null : help.nudge;
  return { ...own, wrong, focus: nudge?.step.focus, clues: nudge?.step.clues };
}

export function useHelp(game: Game, own: Display): Helper {
  // The page that is open, and then those from which a cited step was looked up.
  const job = useJob<Question>(game);
  const [[index = 0, ...trail], setTrail] = useState<readonly number[]>([0]);
  const help = job.reply;
  const pages = help ? pagesOf(help) : [];
  const page = pages[index];
  const turnTo = (wanted: number): void => setTrail([wanted]);
  return {
    job,
    pages,
    index,
    page,
    display: help && page ? displayOf(help, page, own) : own,
    hidesWork: Boolean(page?.frame ?? help?.solution),
    ask: (question) => {
      notice.value = null;
      turnTo(0);
      job.start({ job: question, game });
    },
    turnTo,
    lookUp: (number) =>
      setTrail([pages.findLastIndex(({ frame }) => frame?.numbers.includes(number)), index, ...trail]),
    back: index + trail.length > 0 ? () => setTrail(trail.length > 0 ? trail : [index - 1]) : undefined,
    onward: () => {
      if (index < pages.length - 1) return turnTo(index + 1);
      job.stop();
      if (help?.after) change(withHintTaken(game, help));
    },
    close: job.stop,
  };
}
