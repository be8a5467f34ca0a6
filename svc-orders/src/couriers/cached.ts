const KEPT_MS = 5 * 60_000;

export interface Cached<T> {
  get(): Promise<T>;
  /** For an answer that turned out to lack something, so that a mended account need not wait. */
  forget(): void;
}

/** A look-up that many calls need. Those that come while it is under way share it, and a failure is not kept. */
export function cached<T>(lookUp: () => Promise<T>): Cached<T> {
  let kept: { answer: Promise<T>; until: number } | undefined;
  const forget = (): void => (kept = undefined);
  return {
    forget,
    get() {
      if (!kept || kept.until < Date.now()) {
        kept = { answer: lookUp(), until: Date.now() + KEPT_MS };
        kept.answer.catch(forget);
      }
      return kept.answer;
    },
  };
}
