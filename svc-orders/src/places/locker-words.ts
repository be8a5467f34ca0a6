import { isPlaceLabel, placeWords } from './town-key';

/** One list says `Str.` where another says `Strada` or nothing, so these tell no lockers apart. */
const STREET_LABEL = /^(str|strada|bd|bdul|blvd|bulevard|bulevardul|sos|soseaua|nr|locker)$/;

/** The words that a locker is found by. `Sectorul 3` is one, or it would find house number 3 in any sector. */
export function lockerWords(text: string): string[] {
  const joined = placeWords(text)
    .join(' ')
    .replace(/\b(?:sectorul|sector|sect) ?([1-6])\b/g, 'sector$1')
    .replace(/\bb dul\b/g, '')
    .replace(/\bbucharest\b/g, 'bucuresti');
  return [...new Set(joined.split(' ').filter(Boolean))];
}

/** A label is dropped, unless it is all there is: `Or` may be the beginning of Oradea. */
export function searchedWords(search: string): string[] {
  const all = lockerWords(search);
  const telling = all.filter((word) => !isPlaceLabel(word) && !STREET_LABEL.test(word));
  return telling.length > 0 ? telling : all;
}
