export interface TabStore<Value> {
  read: () => Partial<Value>;
  /** Replaces the parts that it names. */
  change: (parts: Partial<Value>) => void;
  forget: () => void;
}

/** A value that survives a reload and a visit to a payment provider, and ends with the tab. */
export function tabStore<Value extends object>(storageKey: string): TabStore<Value> {
  let value: Partial<Value> = {};
  try {
    value = { ...(JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') as Partial<Value>) };
  } catch {
    // What cannot be read is as good as nothing.
  }

  function save(next: Partial<Value>): void {
    value = next;
    try {
      sessionStorage.setItem(storageKey, JSON.stringify(next));
    } catch {
      // Where storage is forbidden, it is kept for as long as this page is open.
    }
  }
  return { read: () => value, change: (parts) => save({ ...value, ...parts }), forget: () => save({}) };
}
