// One call into the library, on whichever thread this is.

import { ask } from "../../generated/core";
import { worded } from "./notes";
import type { Job, Reply, Request } from "./types";

export function call<J extends Job>(
  request: Request<J> & { job: J },
  bytes: Uint8Array = new Uint8Array(),
  onNews: (news: unknown) => void = () => {},
): Reply<J> {
  return JSON.parse(ask(JSON.stringify(request), bytes, (news: string) => onNews(JSON.parse(news))));
}

/** The library throws a fault as the JSON of its note. */
export function messageOf(error: unknown): string {
  if (typeof error === "string" && error.startsWith("{")) return worded(JSON.parse(error));
  return error instanceof Error ? error.message : String(error);
}
