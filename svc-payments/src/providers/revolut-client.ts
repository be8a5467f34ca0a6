import { z } from 'zod';
import { ask, read, type Answer } from './http';
import { ProviderError, type Connection } from './provider';

const API_VERSION = '2026-04-20';

interface Sending {
  method?: 'POST' | 'PATCH' | 'DELETE';
  body?: object;
  idempotencyKey?: string;
}

/** Paths are below `/api`. */
export interface RevolutClient {
  call(path: string, sending?: Sending): Promise<Answer>;
  /** Throws unless it succeeded. */
  fetch<T>(schema: z.ZodType<T>, path: string, sending?: Sending): Promise<T>;
}

export function codeOf({ json, status }: Answer): string {
  return z.object({ code: z.coerce.string() }).safeParse(json).data?.code ?? `HTTP_${status}`;
}

export function refusal(answer: Answer): ProviderError {
  return new ProviderError(codeOf(answer), `Revolut refused: ${codeOf(answer)}`);
}

export function createRevolutClient({
  url,
  secretKey,
  report,
}: Pick<Connection, 'url' | 'report'> & { secretKey: string }): RevolutClient {
  async function call(path: string, { method, body, idempotencyKey }: Sending = {}): Promise<Answer> {
    const headers = {
      authorization: `Bearer ${secretKey}`,
      'revolut-api-version': API_VERSION,
      ...(body && { 'content-type': 'application/json' }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
    };
    const answer = await ask(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) }, report);
    // A refused key says nothing of what an earlier call with the same idempotency key did.
    if (answer.status === 401 || answer.status === 403) throw refusal(answer);
    return answer;
  }
  return {
    call,
    async fetch(schema, path, sending) {
      const answer = await call(path, sending);
      if (!answer.ok) throw refusal(answer);
      return read(schema, answer);
    },
  };
}
