import type { Localized } from '@rigshop/contracts/wire';

type Fields = Record<string, unknown>;

const TEXTS = ['name', 'shortDescription', 'description'];

/** A form leaves the English empty where it only repeats the Romanian. */
export function shownTexts({ ro, en }: Localized = { ro: '', en: '' }): Localized {
  return { ro, en: en === ro ? '' : en };
}

export function storedTexts({ ro, en }: Localized): Localized {
  return { ro: ro.trim() || en.trim(), en: en.trim() || ro.trim() };
}

function changedKeys(before: Fields, after: Fields): string[] {
  return Object.keys(after).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}

function only(keys: string[], fields: Fields): Fields {
  return Object.fromEntries(keys.map((key) => [key, fields[key]]));
}

/**
 * What a form sends: the fields that its user changed, of a text only the language, and what each was in `read`.
 * So it cannot put back anything that someone else has changed since the form was opened.
 */
export function differences(before: Fields, after: Fields, read = before): { change: Fields; was: Fields } {
  const keys = changedKeys(before, after);
  const [change, was] = [only(keys, after), only(keys, read)];
  for (const text of keys.filter((key) => TEXTS.includes(key))) {
    const languages = changedKeys(before[text] as Fields, after[text] as Fields);
    change[text] = only(languages, after[text] as Fields);
    was[text] = only(languages, read[text] as Fields);
  }
  return { change, was };
}
