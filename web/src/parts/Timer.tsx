import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { secondsKey } from "../state/saved";
import * as storage from "../state/storage";

/** The time spent on a game while the timer was on and in sight. */
export function Timer({ id, isRunning }: { id: string; isRunning: boolean }): JSX.Element {
  const [seconds, setSeconds] = useState(Number(storage.read(secondsKey(id))) || 0);
  useEffect(() => {
    const tick = (): void => setSeconds((before) => before + (document.hidden ? 0 : 1));
    const timer = isRunning ? setInterval(tick, 1000) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  useEffect(() => void (seconds > 0 && storage.write(secondsKey(id), seconds)), [seconds]);
  return (
    <span role="timer" aria-label="Time">
      {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </span>
  );
}
