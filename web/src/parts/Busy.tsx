import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Said } from "./Said";

interface Props {
  job: { isRunning?: boolean; error?: string; stop(): void };
  /** From 0 to 1, if that is known. */
  fraction?: number;
}

/** In milliseconds. Most jobs are over before the first, and then nothing flickers. */
const TICK = 250;

/** For a `ref`: what a button brings about may be below the edge of a small screen. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** A job's progress with a way to stop it, or its error. */
export function Busy({ job, fraction }: Props): JSX.Element | null {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    setTicks(0);
    const timer = job.isRunning ? setInterval(() => setTicks((before) => before + 1), TICK) : undefined;
    return () => clearInterval(timer);
  }, [job.isRunning]);

  if (job.error)
    return (
      <div role="alert" class="card bad" ref={reveal}>
        <Said text={job.error} />
      </div>
    );
  if (!job.isRunning || ticks === 0) return null;
  return (
    <div class="busy" ref={reveal}>
      {fraction === undefined ? <progress aria-label="Working" /> : <progress aria-label="Working" value={fraction} />}
      <span>{Math.floor((ticks * TICK) / 1000)} s</span>
      <button type="button" onClick={job.stop}>
        Stop
      </button>
    </div>
  );
}
