import type { Call } from '@rigshop/shell-api/client';
import { hasCode } from '@rigshop/ui/failure';
import { write } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { tabStore } from '@rigshop/ui/tab-store';

const KEPT_REQUESTS = 20;

/** By subject: a key, and what was sent with it, newest first. Any of that may have gone through unanswered. */
const attempts = tabStore<Record<string, { key: string; sent: object[] }>>('attempts');

interface Outcome<Request, Reply> {
  reply: Reply;
  request: Request;
  /** An earlier attempt had gone through, so this is its result and nothing new was made. */
  wasEarlier: boolean;
}

/**
 * One key serves a subject until something comes of it, however the form changes: the server frees a key that
 * it refuses. A key that is taken means that an earlier request went through, and sending that one again finds it.
 * Only the request is kept in the tab, and not what `toCall` adds to it.
 */
export async function sendOnce<Request extends object, Reply>(
  subject: string,
  latest: Request,
  toCall: (request: Request) => Call<Reply>,
): Promise<Outcome<Request, Reply>> {
  const { key = randomKey(), sent = [] } = attempts.read()[subject] ?? {};
  const earlier = (sent as Request[]).filter((each) => JSON.stringify(each) !== JSON.stringify(latest));
  attempts.change({ [subject]: { key, sent: [latest, ...earlier].slice(0, KEPT_REQUESTS) } });

  async function send(request: Request, [next, ...rest]: Request[]): Promise<Outcome<Request, Reply>> {
    try {
      const reply = await write({ ...toCall(request), idempotencyKey: key });
      attempts.change({ [subject]: undefined });
      return { reply, request, wasEarlier: request !== latest };
    } catch (error) {
      if (!next || !hasCode(error, 'idempotency_key_reused')) throw error;
      return send(next, rest);
    }
  }
  return send(latest, earlier);
}
