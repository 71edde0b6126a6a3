import { useLayoutEffect, useState } from "preact/hooks";
import type { Reply, Request } from "../library/jobs";
import { type Running, useJob } from "../library/useJob";

type Listing = "search" | "solutions" | "models";

interface Item<J extends Listing> {
  job: Running<J>;
  /** The one that was asked for, or while that is on its way, the nearest that is here. */
  item?: Reply<J>["items"][number];
  /** The index of that one. */
  shown: number;
  isHere: boolean;
  /** Whether nothing comes after it. */
  isLast: boolean;
  /** That of the whole list, or `Infinity` until that is known. */
  length: number;
}

/** A batch starts this far before the item that is wanted, so that going back a little needs no other. */
const LOOK_BACK: Record<Listing, number> = { search: 50, solutions: 50, models: 4 };

/** One item of a list that may have no end. Only the batch round it is kept. Playing on retries a stopped job. */
export function useBatches<J extends Listing>(
  index: number,
  request: (skip: number) => Request<J>,
  isPlaying = false,
): Item<J> {
  const job = useJob<J>(null);
  const [batch, setBatch] = useState<{ skip: number; reply: Reply<J> } | null>(null);
  const place = index - (batch?.skip ?? 0);
  const items = batch?.reply.items ?? [];
  const length = batch?.reply.length ?? Infinity;
  const isHere = batch !== null && place >= 0 && (place < items.length || index >= length);
  useLayoutEffect(() => {
    const skip = Math.max(0, index - LOOK_BACK[request(0).job]);
    // A batch that is no longer wanted must not take the place of the one that is.
    if (isHere) job.stop();
    else job.start(request(skip), (reply) => setBatch({ skip, reply }));
  }, [index, isHere, isPlaying]);
  const nearest = isHere ? place : Math.max(0, Math.min(place, items.length - 1));
  return { job, item: items[nearest], shown: index - place + nearest, isHere, isLast: index >= length - 1, length };
}
