import { isWord, joinedPairs, tokens, typoKeys } from './tokens';

const MAX_TOKENS = 16;
const MIN_PREFIX_LENGTH = 3;
const FILLER = new Set(['de', 'cu', 'si', 'pentru', 'for', 'with', 'and', 'the']);

export interface Search {
  /** Compared with a product's SKU, name and model. */
  exactKey: string;
  /** A PostgreSQL `tsquery` that every token must match. */
  asTyped: string;
  /** The same, forgiving one typo in each word. */
  forgiving: string;
}

/** Tokens hold only letters and digits, so nothing that is typed can act as syntax. */
function toQuery(run: string[], forgiving: boolean): string {
  const clauses = run.map((token, at) => {
    // A word may lack its ending. A number is meant exactly, unless it is the last and still being typed: `rtx 50`, not `ryzen 7`.
    const isLast = at === run.length - 1;
    const isPrefix = isWord(token) ? isLast || token.length >= MIN_PREFIX_LENGTH : isLast && token.length > 1;
    const joined = joinedPairs(run.slice(Math.max(at - 1, 0), at + 2));
    const others = [...joined, ...(forgiving ? typoKeys(token) : [])].map((term) => `'${term}'`);
    return `(${[`'${token}'${isPrefix ? ':*' : ''}`, ...others].join('|')})`;
  });
  return clauses.join('&');
}

/** Null when the text has nothing to search for, such as `%`. */
export function readSearch(typed: string): Search | null {
  const all = tokens(typed);
  const meaningful = all.filter((token) => !FILLER.has(token));
  const run = (meaningful.length > 0 ? meaningful : all).slice(0, MAX_TOKENS);
  if (run.length === 0) return null;
  return { exactKey: all.join(''), asTyped: toQuery(run, false), forgiving: toQuery(run, true) };
}
