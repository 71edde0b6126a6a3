/** What `work` gives, or nothing if it throws. */
export function attempt<T>(work: () => T, onError?: (error: unknown) => void): T | undefined {
  try {
    return work();
  } catch (error) {
    onError?.(error);
    return undefined;
  }
}
