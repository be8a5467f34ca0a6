import type { Answer } from '@rigshop/service-kit/outside-call';
import pMap from 'p-map';
import { z } from 'zod';
import { CourierError } from '../courier';
import { ask, AT_ONCE, bracketed, read, text } from '../http';
import { complaintsIn, refusalOf, type FieldPatterns } from '../refusal';
import { openSession, type Account, type Token } from '../session';
import { readInstant } from '../wire-values';

const PER_PAGE = 500;
const MAX_PAGES = 200;
const SHORTEST_TOKEN_MS = 12 * 3_600_000;

const login = z.object({ token: z.string().min(1), expire_at: text, expire_at_utc: text });
const problem = z.object({
  message: text,
  errors: z.unknown().optional(),
  error: z.object({ message: text }).optional().catch(undefined),
});

export interface SamedayClient {
  /** Answers with a refusal too. */
  call(method: 'GET' | 'POST' | 'DELETE', path: string, fields?: object): Promise<Answer>;
  list<T>(path: string, item: z.ZodType<T>, query?: object): Promise<T[]>;
  logIn(): Promise<void>;
}

export function refusal({ json, status }: Answer, patterns?: FieldPatterns): CourierError {
  const said = problem.safeParse(json).data;
  if (!said) return new CourierError('down', `Sameday answered HTTP ${status}, and not as its API does`);
  const complaints = complaintsIn(said.errors);
  return refusalOf(
    complaints.length > 0 ? complaints : complaintsIn(said.error?.message ?? said.message),
    patterns,
  );
}

export function accepted(answer: Answer): Answer {
  if (!answer.ok) throw refusal(answer);
  return answer;
}

async function requestToken({ url, username, password }: Account): Promise<Token> {
  // A header is bytes, so a password with diacritics goes as its UTF-8.
  const bytesOf = (value: string): string => Buffer.from(value).toString('latin1');
  const answer = await ask(`${url}/api/authenticate`, {
    method: 'POST',
    headers: { 'x-auth-username': bytesOf(username), 'x-auth-password': bytesOf(password) },
    body: bracketed({ remember_me: 'true' }),
  });
  if (answer.status === 401 || answer.status === 403)
    throw new CourierError('keys', 'Sameday refused the user name or the password');
  const { token, expire_at: local, expire_at_utc: utc } = read(login, answer.json);
  const expiry = readInstant(`${utc}Z`) ?? readInstant(local);
  return { value: token, expiresAt: expiry?.getTime() ?? Date.now() + SHORTEST_TOKEN_MS };
}

export function createSamedayClient(account: Account): SamedayClient {
  const session = openSession(account, () => requestToken(account));

  const call: SamedayClient['call'] = (method, path, fields = {}) => {
    const form = bracketed(fields);
    const isPost = method === 'POST';
    const url = `${account.url}/api${path}${isPost || form.size === 0 ? '' : `?${form.toString()}`}`;
    return session.send((token) =>
      ask(url, { method, headers: { 'x-auth-token': token }, ...(isPost && { body: form }) }),
    );
  };

  return {
    call,
    logIn: () => session.logIn(),
    async list<T>(path: string, item: z.ZodType<T>, query = {}) {
      const paged = z.object({ pages: z.int().max(MAX_PAGES), data: z.array(item) });
      const readPage = async (page: number): Promise<z.infer<typeof paged>> =>
        read(paged, accepted(await call('GET', path, { ...query, page, countPerPage: PER_PAGE })).json);
      const first = await readPage(1);
      const later = Array.from({ length: first.pages - 1 }, (_, at) => at + 2);
      return [first, ...(await pMap(later, readPage, AT_ONCE))].flatMap(({ data }) => data);
    },
  };
}
