// Help as a row of pages: perhaps where to look or what is wrong, and then each step.

import { useState } from "preact/hooks";
import type { Frame } from "skyqueen";
import { focusBoard } from "../board/Board";
import { type Display, ofFrame } from "../board/display";
import type { Help } from "../library/jobs/help";
import { worded } from "../library/notes";
import type { Game } from "../library/types";
import { type Running, useJob } from "../library/useJob";
import { withHintTaken } from "../state/edits";
import { change } from "../state/history";

type Question = "hint" | "mistake" | "explain" | "solution";

export interface Page {
  heading: string;
  text: string;
  frame?: Frame;
}

export interface Helper {
  job: Running<Question>;
  page?: Page;
  index: number;
  pages: number;
  display: Display;
  /** Whether the board shows something else than the player's own work. */
  hidesWork: boolean;
  ask(question: Question): void;
  turnTo(index: number): void;
  /** If the help ends in a move. */
  makeMove?(): void;
  close(): void;
}

function pagesOf({ status, notes, nudge, frames, ...help }: Help): Page[] {
  const said = status === "unsolvable" ? "this puzzle has no solution; Set shows why" : help.message;
  const message = [said, ...notes.map(worded)].join("\n").trim();
  const opening =
    nudge || message ? [{ heading: nudge ? "Where to look" : "", text: `${message}\n${nudge?.step.text ?? ""}` }] : [];
  const step = (frame: Frame): Page => ({
    heading: `Step ${frame.number} · ${frame.step.technique.replaceAll("-", " ")}`,
    text: frame.step.text,
    frame,
  });
  return [...opening, ...frames.map(step)];
}

function displayOf(help: Help, page: Page, own: Display): Display {
  if (page.frame) return ofFrame(page.frame);
  if (help.solution) return { entries: help.solution };
  const wrong = help.wrong.length > 0 ? help.wrong : own.wrong;
  return { ...own, wrong, focus: help.nudge?.step.focus, clues: help.nudge?.step.clues };
}

export function useHelp(game: Game, own: Display): Helper {
  const [job, [index, turnTo]] = [useJob<Question>(game), useState(0)];
  const help = job.reply;
  const pages = help ? pagesOf(help) : [];
  const page = pages[index];
  const close = (): void => {
    job.stop();
    focusBoard();
  };
  return {
    job,
    page,
    index,
    pages: pages.length,
    display: help && page ? displayOf(help, page, own) : own,
    hidesWork: Boolean(page?.frame ?? help?.solution),
    ask: (question) => {
      turnTo(0);
      job.start({ job: question, game });
    },
    turnTo,
    makeMove: help?.after
      ? () => {
          close();
          change(withHintTaken(game, help));
        }
      : undefined,
    close,
  };
}
