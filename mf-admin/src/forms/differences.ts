type Fields = Record<string, unknown>;

/** The body of an edit: some of its fields, and what each was. */
export type Edit<After> = Partial<After> & { was: Fields };

interface Rules {
  /** The fields as the server gave them, where the form would write them differently. */
  read?: Fields;
  /** Fields whose parts are edited apart, such as the languages of a text. */
  byPart?: string[];
  /** Fields that mean something only together, such as a number and its unit. */
  together?: string[];
}

function changedKeys(before: Fields, after: Fields): string[] {
  return Object.keys(after).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}

function only(keys: string[], fields: Fields): Fields {
  return Object.fromEntries(keys.map((key) => [key, fields[key]]));
}

/**
 * What a form sends: the fields that its user changed, and what each was when the form opened.
 * So it cannot put back anything that someone else has changed since.
 */
export function differences<After extends Fields>(
  before: Fields,
  after: After,
  { read = before, byPart = [], together = [] }: Rules = {},
): Edit<After> {
  const keys = changedKeys(before, after);
  if (keys.some((key) => together.includes(key))) keys.push(...together);
  const [change, was] = [only(keys, after), only(keys, read)];
  for (const name of keys.filter((key) => byPart.includes(key))) {
    const parts = changedKeys(before[name] as Fields, after[name] as Fields);
    change[name] = only(parts, after[name] as Fields);
    was[name] = only(parts, read[name] as Fields);
  }
  return { ...(change as Partial<After>), was };
}
