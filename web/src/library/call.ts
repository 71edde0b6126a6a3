// One call into the library, on whichever thread this is.

import { ask } from "../../generated/core";
import type { Job, Reply, Request } from "./types";

export function call<J extends Job>(
  request: Request<J> & { job: J },
  bytes: Uint8Array = new Uint8Array(),
  onNews: (news: unknown) => void = () => {},
): Reply<J> {
  return JSON.parse(ask(JSON.stringify(request), bytes, (news: string) => onNews(JSON.parse(news))));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
