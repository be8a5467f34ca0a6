import type { ErrorCode } from '@rigshop/contracts/error-texts';
import type { Parsed, Route, Sent } from '@rigshop/contracts/route';
import { errorReply } from '@rigshop/contracts/wire';
import { Pool } from 'undici';
import { ApiError, unavailable } from './errors';
import { traceparent } from './tracing';

const TIMEOUT_MS = 5000;

/** Shorter than a server's drain, so that no request goes down a connection that is just being closed. */
export const KEEP_ALIVE = { keepAliveTimeout: 2000, keepAliveMaxTimeout: 2000 };

interface Input<R extends Route> {
  params?: Sent<R['params']>;
  query?: Record<string, string>;
  body?: Sent<R['body']>;
}

/** Calls a route of another service. Its refusal is thrown as it came; its silence is a 503. */
export type Client = <R extends Route>(route: R, input?: Input<R>) => Promise<Parsed<R['reply']>>;

function pathOf(route: Route, { params, query }: Input<Route>): string {
  const values = (params ?? {}) as Record<string, string>;
  const path = route.path.replace(/:(\w+)/g, (_all, name: string) => encodeURIComponent(values[name] ?? ''));
  return query ? `${path}?${new URLSearchParams(query).toString()}` : path;
}

export function createClient(
  name: string,
  url: string,
  serviceToken: string | null,
  timeoutMs = TIMEOUT_MS,
): Client {
  const pool = new Pool(url, {
    ...KEEP_ALIVE,
    connectTimeout: TIMEOUT_MS,
    headersTimeout: timeoutMs,
    bodyTimeout: TIMEOUT_MS,
  });
  const headers = {
    'content-type': 'application/json',
    ...(serviceToken && { authorization: `Bearer ${serviceToken}` }),
  };

  return async <R extends Route>(route: R, input: Input<R> = {}) => {
    const answer = await pool
      .request({
        method: route.method,
        path: pathOf(route, input),
        headers: { ...headers, traceparent: traceparent() },
        body: JSON.stringify(input.body),
      })
      .then(async ({ statusCode, body }) => {
        const text = await body.text();
        return { status: statusCode, json: text === '' ? undefined : (JSON.parse(text) as unknown) };
      })
      .catch(() => null);
    if (!answer || answer.status >= 500) throw unavailable(name);
    if (answer.status === 401) throw new Error(`${name} refused the service token`);
    if (answer.status >= 400) {
      const { code, message, fields } = errorReply.parse(answer.json);
      throw new ApiError(answer.status, code as ErrorCode, message, fields);
    }
    return route.reply?.parse(answer.json) as Parsed<R['reply']>;
  };
}
