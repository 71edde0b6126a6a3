import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Job, News, Reply, Request } from "./jobs";
import { messageOf } from "./notes";
import { ask } from "./workers";

interface Outcome<J extends Job> {
  isRunning?: boolean;
  news?: News<J>;
  reply?: Reply<J>;
  error?: string;
}

export interface Running<J extends Job> extends Outcome<J> {
  start(request: Request<J>, then?: (reply: Reply<J>) => void): void;
  /** Also forgets any result. */
  stop(): void;
}

/** One job at a time. When `subject` changes, the job is stopped and its result is gone, so none can be stale. */
export function useJob<J extends Job>(subject: unknown): Running<J> {
  const [state, setState] = useState<{ subject?: unknown; outcome: Outcome<J> }>({ outcome: {} });
  const controller = useRef<AbortController | null>(null);
  const stop = (): void => {
    controller.current?.abort();
    setState({ outcome: {} });
  };
  useLayoutEffect(() => stop, [subject]);

  const start: Running<J>["start"] = (request, then) => {
    const show = (outcome: Outcome<J>): void => setState({ subject, outcome });
    controller.current?.abort();
    controller.current = new AbortController();
    show({ isRunning: true });
    ask<J>(request, controller.current.signal, (news) => show({ isRunning: true, news })).then(
      (reply) => {
        show({ reply });
        then?.(reply);
      },
      (error) => show({ error: messageOf(error) }),
    );
  };
  return { ...(state.subject === subject ? state.outcome : {}), start, stop };
}
