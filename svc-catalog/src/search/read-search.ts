import { gtinFault, withoutSeparators } from '@rigshop/contracts/gtin';
import { codeTerm, gtinTerm, isWord, joinedPairs, tokens, typoKeys } from './tokens';

const MAX_TOKENS = 16;
const MIN_PREFIX_LENGTH = 3;
const FILLER = new Set(['de', 'cu', 'si', 'pe', 'pt', 'pentru', 'for', 'with', 'and', 'the']);
const UNITS = new Set(['gb', 'tb', 'w', 'hz', 'mhz', 'mm', 'inch', 'inci', 'k']);

export interface Search {
  /** Compared with a product's SKU, maker's code, name and model. */
  exactKey: string;
  /** A PostgreSQL `tsquery` that every token must match. */
  asTyped: string;
  /** The same, forgiving one typo in each word and an unfinished last number. */
  forgiving: string;
}

function quoted(term: string): string {
  return `'${term}'`;
}

/** The terms of which a product needs one, for the token at this place. */
function alternatives(run: string[], at: number, forgiving: boolean): string[] {
  const [token = '', next = ''] = run.slice(at);
  const isLast = at === run.length - 1;
  const pairs = joinedPairs(run.slice(Math.max(at - 1, 0), at + 2)).map(quoted);
  if (isWord(token)) {
    const mayLackEnding = isLast || token.length >= MIN_PREFIX_LENGTH;
    return [
      quoted(token) + (mayLackEnding ? ':*' : ''),
      ...pairs,
      ...(forgiving ? typoKeys(token).map(quoted) : []),
    ];
  }
  // Small numbers are everywhere: the 5 of `ryzen 5` must not match DDR5, nor the 2 of `2tb` match M.2.
  if (UNITS.has(next)) return [quoted(token + next)];
  if (!forgiving) return token.length === 1 && pairs.length > 0 ? pairs : [quoted(token)];
  return [quoted(token) + (isLast ? ':*' : '')];
}

/** Tokens hold only letters and digits, so nothing that is typed can act as syntax. */
function toQuery(run: string[], forgiving: boolean): string {
  return run.map((_token, at) => `(${alternatives(run, at, forgiving).join('|')})`).join('&');
}

/** Null when the text has nothing to search for, such as `%`. */
export function readSearch(typed: string): Search | null {
  const all = tokens(typed);
  const meaningful = all.filter((token) => !FILLER.has(token));
  const run = (meaningful.length > 0 ? meaningful : all).slice(0, MAX_TOKENS);
  if (run.length === 0) return null;
  const digits = withoutSeparators(typed);
  const orBarcode = gtinFault(digits) ? '' : `|${quoted(gtinTerm(digits))}`;
  const orCodes = `|${quoted(codeTerm(typed))}${orBarcode}`;
  return {
    exactKey: all.join(''),
    asTyped: toQuery(run, false) + orCodes,
    forgiving: toQuery(run, true) + orCodes,
  };
}
