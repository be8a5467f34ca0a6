import { z } from 'zod';
import { ask, read, type Answer } from './http';
import { ProviderError, type Connection } from './provider';

const RENEW_EARLY_MS = 60_000;

const token = z.object({ access_token: z.string(), expires_in: z.number() });
const problem = z.object({
  name: z.string().optional(),
  error: z.string().optional(),
  debug_id: z.string().optional(),
  details: z.array(z.object({ issue: z.string() })).optional(),
});

export interface PayPalClient {
  get(path: string): Promise<Answer>;
  /** Bytes are sent as they are. */
  post(path: string, body: object | Buffer, requestId?: string): Promise<Answer>;
  /** Asks for a new token, even while the last one is good. */
  signIn(): Promise<void>;
  clientToken(): Promise<string>;
}

export function issueOf({ json, status }: Answer): string {
  const { details, name, error } = problem.safeParse(json).data ?? {};
  return details?.[0]?.issue ?? name ?? error ?? `HTTP_${status}`;
}

export function refusal(answer: Answer): ProviderError {
  const debugId = problem.safeParse(answer.json).data?.debug_id ?? 'none';
  return new ProviderError(issueOf(answer), `PayPal refused: ${issueOf(answer)}, debug id ${debugId}`);
}

export function createPayPalClient({ url, variables, report }: Connection): PayPalClient {
  const keys = Buffer.from(`${variables.PAYPAL_CLIENT_ID}:${variables.PAYPAL_CLIENT_SECRET}`).toString(
    'base64',
  );
  /** Keeps a token until shortly before it ends. */
  function keptToken(grant: Record<string, string>): (options?: { renew: boolean }) => Promise<string> {
    let kept = { value: '', until: 0 };
    return async (options) => {
      if (!options?.renew && Date.now() < kept.until) return kept.value;
      const answer = await ask(
        `${url}/v1/oauth2/token`,
        {
          method: 'POST',
          headers: { authorization: `Basic ${keys}` },
          body: new URLSearchParams({ grant_type: 'client_credentials', ...grant }),
        },
        report,
      );
      if (!answer.ok) throw refusal(answer);
      const { access_token: value, expires_in: seconds } = read(token, answer);
      kept = { value, until: Date.now() + seconds * 1000 - RENEW_EARLY_MS };
      return value;
    };
  }
  const serverToken = keptToken({});

  async function call(path: string, init: RequestInit, requestId?: string): Promise<Answer> {
    const send = async (renew: boolean): Promise<Answer> =>
      ask(
        url + path,
        {
          ...init,
          headers: {
            authorization: `Bearer ${await serverToken({ renew })}`,
            'content-type': 'application/json',
            ...(requestId && { 'paypal-request-id': requestId, prefer: 'return=representation' }),
          },
        },
        report,
      );
    const first = await send(false);
    const answer = first.status === 401 ? await send(true) : first;
    // A refused key says nothing of what an earlier call with the same request id did.
    if (answer.status === 401 || answer.status === 403) throw refusal(answer);
    return answer;
  }

  return {
    get: (path) => call(path, {}),
    post(path, body, requestId) {
      const sent = Buffer.isBuffer(body) ? new Uint8Array(body) : JSON.stringify(body);
      return call(path, { method: 'POST', body: sent }, requestId);
    },
    async signIn() {
      await serverToken({ renew: true });
    },
    // Both tokens come in the same field, and only this one is safe in a browser.
    clientToken: keptToken({ response_type: 'client_token' }),
  };
}
