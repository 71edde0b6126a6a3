// Loading the compiled half, and the way in and out of it.

import load, { initSync as loadSync } from "../generated/core.js";
import type { Code, Note, Remedy } from "./generated.js";
import { toJson } from "./json.js";
import type { Noting, Source } from "./types.js";

let isLoaded = false;

/** Loads the WebAssembly module, by default from beside this file. Call it once on each thread. Node needs no call. */
export async function init(module?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  await load({ module_or_path: module ?? new URL("../generated/core_bg.wasm", import.meta.url) });
  isLoaded = true;
}

/** The same from a module that is at hand, such as one that was posted to a worker. */
export function initSync(module: BufferSource | WebAssembly.Module): void {
  loadSync({ module });
  isLoaded = true;
}

/** A call gave no answer. A puzzle without a solution is an answer, and no error. */
export class SkyqueenError extends Error {
  override readonly name = "SkyqueenError";
  /** The kind of fault, as in the command line's JSON. A time-out is `undecided`. */
  readonly code: Code;
  /** Any one of these may settle it. */
  readonly remedies: readonly Remedy[];

  constructor({ text, code, remedies = [] }: Note) {
    super(text);
    this.code = code;
    this.remedies = remedies;
  }
}

/** Every call into the compiled half goes through this. A fault in an object has no use for a line and column. */
export function call<T>(work: () => T, isAboutAnObject = false): T {
  if (!isLoaded) throw new Error("skyqueen is not loaded yet: await init() first");
  try {
    return work();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { reason, ...note } = JSON.parse(thrown);
    throw new SkyqueenError(isAboutAnObject ? { ...note, text: reason } : note);
  }
}

/**
 * Frees a piece of the compiled half's memory as soon as the work is done. The garbage collector would do that only once
 * the thread is idle, which in a long loop is never.
 */
export function freeing<Owned extends { free(): void }, T>(owned: Owned, work: (owned: Owned) => T): T {
  try {
    return work(owned);
  } finally {
    owned.free();
  }
}

export function tell(notes: readonly Note[], { onNote }: Noting): void {
  for (const note of notes) {
    if (onNote) onNote(note);
    else console.warn(`skyqueen: ${note.text}`);
  }
}

export function isWritten(source: Source): boolean {
  return typeof source === "string" || source instanceof ArrayBuffer || ArrayBuffer.isView(source);
}

export function toBytes(source: Source | null): Uint8Array {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof Blob) throw new TypeError("pass a file's bytes: await file.arrayBuffer()");
  return new TextEncoder().encode(typeof source === "string" ? source : toJson(source));
}
