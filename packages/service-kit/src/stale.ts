import type { ErrorCode } from '@rigshop/contracts/error-texts';
import { isDeepStrictEqual } from 'node:util';
import { ApiError, invalid } from './errors';

export interface Edit {
  /** The fields that it sets, in the same form as the current ones. */
  change: object;
  was?: object;
}

interface Rules {
  /** Fields whose parts are edited apart, such as the languages of a text. */
  byPart?: string[];
  code?: ErrorCode;
}

function byPath(fields: object, byPart: string[]): Map<string, unknown> {
  return new Map(
    Object.entries(fields).flatMap(([name, value]: [string, unknown]): [string, unknown][] =>
      byPart.includes(name) && typeof value === 'object' && value !== null
        ? Object.entries(value).map(([part, inner]) => [`${name}.${part}`, inner])
        : [[name, value]],
    ),
  );
}

/**
 * Refuses an edit if a field that its caller read has changed since. Call it under the lock that the edit takes.
 * A field that already holds what the edit sets is no conflict, so an edit whose reply was lost can be sent again.
 */
export function refuseStale(
  current: object,
  { change, was = {} }: Edit,
  { byPart = [], code = 'changed_meanwhile' }: Rules = {},
): void {
  const [now, wanted] = [byPath(current, byPart), byPath(change, byPart)];
  const stale = [...byPath(was, byPart)].flatMap(([path, read]) => {
    if (!now.has(path)) throw invalid({ [`was.${path}`]: 'There is no such field' });
    return [read, wanted.get(path)].some((value) => isDeepStrictEqual(value, now.get(path))) ? [] : [path];
  });
  if (stale.length === 0) return;
  const fields = Object.fromEntries(stale.map((path) => [path, 'Changed since it was read']));
  throw new ApiError(409, code, `Someone has changed ${stale.join(', ')} meanwhile`, fields);
}
