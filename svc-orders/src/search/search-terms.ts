import { nationalNumber } from '@rigshop/romania/phones';
import { codeKey, words } from '@rigshop/romania/text';

const PREFIXED_PHONE = /(?:\+\s*|\b00|\b)40[\s.()-]*(?:0[\s.()-]*)?([237](?:[\s.()-]*\d){8})(?!\d)/g;
const NUMBER_LABEL = /^\s*(?:pf|awb|s\/n|nr|comanda)[\s.:#-]*(?=\d[\d\s]*$)/i;

/** Names are kept as words. Codes are kept whole, and whatever is typed of one is then a part of it. */
export function searchTextOf(names: (string | undefined)[], codes: (string | null | undefined)[]): string {
  const all = [...codes.map(codeKey), ...words(names.join(' '))].filter(Boolean);
  return ` ${[...new Set(all)].join(' ')} `;
}

export interface SearchTerms {
  /** An order matches when its text holds all of these. */
  parts: string[];
  /** When some orders have one of these as a whole code, the others are left out. */
  wholes: string[];
}

export function searchTerms(search: string): SearchTerms {
  const typed = search.replace(NUMBER_LABEL, '');
  const local = typed.replace(PREFIXED_PHONE, (_all, rest: string) => codeKey(rest));
  const isNumber = /^[#+\d\s()./-]+$/.test(local);
  const digits = /^\s*\(?\+/.test(local) ? nationalNumber(local) : codeKey(local);
  const parts = isNumber ? [digits].filter(Boolean) : words(local);
  const wholes = /[\d@]/.test(typed)
    ? [codeKey(search), codeKey(typed), ...(isNumber ? [`0${digits}`] : [])]
    : [];
  return { parts: [...new Set(parts)], wholes: [...new Set(wholes)] };
}
