import { synonymsOf } from './synonyms';
import { joinedPairs, tokens, typoKeys } from './tokens';

/** Separated by spaces, which no term holds. */
export function termsOf(texts: string[]): string {
  const runs = [...new Set([...texts, ...synonymsOf(texts)])].map(tokens);
  return [...new Set(runs.flatMap((run) => [...run, ...joinedPairs(run), ...run.flatMap(typoKeys)]))].join(
    ' ',
  );
}
