import type { Report } from '@rigshop/service-kit/connections/keep';
import { z } from 'zod';
import { ProviderError } from './provider';

const TIMEOUT_MS = 10_000;

/** Where a buyer is sent, so never a script. */
export const pageUrl = z.url({ protocol: /^https?$/ });

export interface Answer {
  status: number;
  ok: boolean;
  json: unknown;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A time-out, a dropped connection, a 5xx and 'try again' all leave the outcome unknown, and throw. */
export async function ask(url: string, init: RequestInit, report: Report): Promise<Answer> {
  const { host } = new URL(url);
  const answer = await fetch(url, { ...init, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(async (response) => ({
      status: response.status,
      ok: response.ok,
      json: parseJson(await response.text()),
    }))
    .catch(() => null);
  if (!answer || answer.status >= 500 || [408, 409, 429].includes(answer.status)) {
    report({ code: 'connection_silent', detail: answer && `HTTP_${answer.status}` });
    throw new ProviderError(null, `${host} gave no clear answer (${answer?.status ?? 'silence'})`);
  }
  // Any other refusal is about one payment, such as a declined card, and says nothing of the connection.
  if (answer.status === 401) report({ code: 'connection_keys', detail: 'HTTP_401' });
  else if (answer.ok) report(null);
  return answer;
}

/** A success that cannot be read says nothing about the money either. */
export function read<T>(schema: z.ZodType<T>, { json }: Answer): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const paths = result.error.issues.map(({ path }) => path.join('.') || 'body');
  throw new ProviderError(null, `A provider's answer could not be read at ${paths.join(', ')}`);
}
