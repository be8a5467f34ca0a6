import { words } from '@rigshop/romania/text';

export interface Hit {
  to: string;
  title: string;
  detail?: string;
  /** What was typed is the whole of its code. */
  isExact?: boolean;
}

export interface Group {
  name: string;
  hits: Hit[];
  /** Leads to a list, and so is never the one thing that was looked for. */
  lists?: Hit[];
  state: 'answered' | 'waiting' | 'failed';
}

/** Spaces, dashes and capitals do not count. */
export function isCode(search: string, ...codes: (string | null)[]): boolean {
  return codes.some((code) => !!code && words(code).join('') === words(search).join(''));
}

/**
 * Where Enter leads: to the one whole code that matches, or else to the only hit of all. Undefined while an answer
 * could still change that. A whole code does not wait for a service that `isLate`.
 */
export function onlyHit(groups: Group[], isLate: boolean): Hit | null | undefined {
  const hits = groups.flatMap((group) => (group.state === 'answered' ? group.hits : []));
  const exact = hits.filter(({ isExact }) => isExact);
  if (groups.some(({ state }) => state === 'waiting') && !(isLate && exact.length > 0)) return undefined;
  if (exact.length === 0 && groups.some(({ state }) => state === 'failed')) return null;
  const [first, ...others] = exact.length > 0 ? exact : hits;
  return first && others.every(({ to }) => to === first.to) ? first : null;
}
