import type { Answer } from '@rigshop/service-kit/outside-call';
import { z } from 'zod';
import { CourierError } from '../courier';
import { ask, bracketed, read, text } from '../http';
import { complaintsIn, refusalOf, type FieldPatterns } from '../refusal';
import { openSession, type Account, type Token } from '../session';
import { readInstant } from '../wire-values';

/** FAN gives no more, whatever is asked. */
export const PER_PAGE = 100;
const MAX_PAGES = 200;
const TOKEN_MS = 24 * 3_600_000;

const login = z.object({ data: z.object({ token: z.string().min(1), expiresAt: text }) });
const failure = z.object({
  status: z.enum(['fail', 'error']),
  message: z.unknown().optional(),
  errors: z.unknown().optional(),
});

export interface FanClient {
  /** A refusal is thrown, also one under HTTP 200. */
  call(
    method: 'GET' | 'POST' | 'DELETE',
    path: string,
    fields: object,
    patterns?: FieldPatterns,
  ): Promise<Answer>;
  list<T>(path: string, item: z.ZodType<T>, query?: object): Promise<T[]>;
  logIn(): Promise<void>;
}

async function requestToken({ url, username, password }: Account): Promise<Token> {
  const { status, json } = await ask(`${url}/login?${bracketed({ username, password }).toString()}`, {
    method: 'POST',
  });
  if (status === 401 || failure.safeParse(json).success)
    throw new CourierError('keys', 'FAN refused the user name or the password');
  const { token, expiresAt } = read(login, json).data;
  return { value: token, expiresAt: readInstant(expiresAt)?.getTime() ?? Date.now() + TOKEN_MS };
}

export function createFanClient(account: Account): FanClient {
  const session = openSession(account, () => requestToken(account));

  const call: FanClient['call'] = async (method, path, fields, patterns) => {
    const isPost = method === 'POST';
    const url = `${account.url}${path}${isPost ? '' : `?${bracketed(fields).toString()}`}`;
    const answer = await session.send((token) =>
      ask(url, {
        method,
        headers: { authorization: `Bearer ${token}`, ...(isPost && { 'content-type': 'application/json' }) },
        ...(isPost && { body: JSON.stringify(fields) }),
      }),
    );
    const said = failure.safeParse(answer.json).data;
    if (said) throw refusalOf(complaintsIn(said.errors ?? said.message), patterns);
    if (!answer.ok)
      throw new CourierError('down', `FAN answered HTTP ${answer.status}, and not as its API does`);
    return answer;
  };

  return {
    call,
    logIn: () => session.logIn(),
    /** A list with no `total` came whole. */
    async list<T>(path: string, item: z.ZodType<T>, query = {}) {
      const paged = z.object({ data: z.array(item).nullable(), total: z.coerce.number().optional() });
      let items: T[] = [];
      for (let page = 1; page <= MAX_PAGES; page++) {
        const { data, total = 0 } = read(
          paged,
          (await call('GET', path, { ...query, page, perPage: PER_PAGE })).json,
        );
        items = items.concat(data ?? []);
        if (!data?.length || items.length >= total) return items;
      }
      throw new CourierError('down', `FAN's list has more than ${MAX_PAGES} pages`);
    },
  };
}
