import { callOutside, type Answer, type NoAnswer } from '@rigshop/service-kit/outside-call';
import { AnafError } from './anaf';

const LIMITS = { timeoutMs: 30_000, maxBytes: 16 * 1024 * 1024 };

/** Answers with a success, a bad request or a refused token. */
export async function ask(url: string, init: RequestInit): Promise<Answer> {
  const answer = await callOutside(url, init, LIMITS).catch(({ fault, message }: NoAnswer) => {
    throw new AnafError(fault === 'unreachable' ? 'down' : 'unsure', `ANAF gave no answer. ${message}`);
  });
  const { status } = answer;
  if ([200, 400, 401, 403].includes(status)) return answer;
  // 204 is ANAF's other way to say that a limit is reached.
  const didNothing = status === 204 || status === 503 || (status >= 400 && status < 500);
  throw new AnafError(didNothing ? 'down' : 'unsure', `ANAF answered HTTP ${status}`);
}
