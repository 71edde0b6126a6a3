// Every search runs in a worker. A worker that is busy cannot hear, so it is stopped by ending it.

import { initSync } from "skyqueen";
import encoded from "../../generated/core.wasm.gz?inline";
import type { Job, News, Reply, Request } from "./jobs";
import type { Answer } from "./worker";
import LibraryWorker from "./worker?worker&inline";

let module: WebAssembly.Module;
const idle: Worker[] = [];

/** Also readies this thread, for the calls that take no search. */
export async function loadLibrary(): Promise<void> {
  const binary = atob(encoded.slice(encoded.indexOf(",") + 1));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  module = await WebAssembly.compile(await unpacked.arrayBuffer());
  idle.push(startWorker());
  initSync(module);
}

function startWorker(): Worker {
  const worker = new LibraryWorker();
  worker.postMessage({ module });
  return worker;
}

/** Never settles once `signal` is aborted. */
export function ask<J extends Job>(
  request: Request<J>,
  signal?: AbortSignal,
  onNews?: (news: News<J>) => void,
): Promise<Reply<J>> {
  const worker = idle.pop() ?? startWorker();
  return new Promise((resolve, reject) => {
    const release = (isUsable: boolean): void => {
      signal?.removeEventListener("abort", stop);
      worker.onmessage = null;
      if (isUsable) idle.push(worker);
      else worker.terminate();
    };
    const stop = (): void => release(false);
    signal?.addEventListener("abort", stop);
    worker.onerror = () => {
      stop();
      reject(new Error("this browser could not run the solver"));
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("news" in data) return onNews?.(data.news as News<J>);
      release(!("error" in data && data.isBroken));
      if ("reply" in data) resolve(data.reply as Reply<J>);
      else reject(new Error(data.isBroken ? `the solver gave up, perhaps out of memory: ${data.error}` : data.error));
    };
    worker.postMessage(request);
  });
}
