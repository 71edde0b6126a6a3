// Gets the compiled library, and then one request at a time.

import { initSync } from "skyqueen";
import { JOBS, type Job } from "./jobs";
import { messageOf } from "./notes";

export type Answer = { news: unknown } | { reply: unknown } | { error: string; isBroken: boolean };

const post: (answer: Answer) => void = (answer) => self.postMessage(answer);

self.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module } | { job: Job }>): void => {
  try {
    if ("module" in data) initSync(data.module);
    else post({ reply: JOBS[data.job](data as never, (news: unknown) => post({ news })) });
  } catch (error) {
    post({
      error: messageOf(error),
      isBroken: error instanceof WebAssembly.RuntimeError || error instanceof RangeError,
    });
  }
};
