import { secretsMatch } from '@rigshop/service-kit/seal';
import { createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import type { RevolutClient } from './revolut-client';

const SIGNATURE_TOLERANCE_MS = 5 * 60_000;
const EVENTS = [
  'ORDER_COMPLETED',
  'ORDER_CANCELLED',
  'ORDER_FAILED',
  'ORDER_PAYMENT_DECLINED',
  'ORDER_PAYMENT_FAILED',
  'DISPUTE_ACTION_REQUIRED',
  'DISPUTE_UNDER_REVIEW',
  'DISPUTE_LOST',
];

const webhook = z.object({
  id: z.string(),
  url: z.string(),
  events: z.array(z.string()),
  signing_secret: z.string(),
});

/** While a secret is being rotated there are several signatures, and one that matches is enough. */
export function isSigned(headers: IncomingHttpHeaders, body: Buffer, secret: string): boolean {
  const timestamp = String(headers['revolut-request-timestamp']);
  const expected = `v1=${createHmac('sha256', secret).update(`v1.${timestamp}.`).update(body).digest('hex')}`;
  const isFresh = Math.abs(Date.now() - Number(timestamp)) <= SIGNATURE_TOLERANCE_MS;
  return (
    isFresh &&
    String(headers['revolut-signature'])
      .split(',')
      .some((each) => secretsMatch(each.trim(), expected))
  );
}

/** Webhooks to other addresses are someone else's. Two replicas may each have made one to ours, and all keep the same of them. */
export async function subscribe(client: RevolutClient, url: string): Promise<string> {
  const { webhooks } = await client.fetch(z.object({ webhooks: z.array(webhook) }), '/webhooks');
  const [kept, ...spare] = webhooks
    .filter((each) => each.url === url)
    .toSorted((a, b) => a.id.localeCompare(b.id));
  if (!kept)
    return (await client.fetch(webhook, '/webhooks', { method: 'POST', body: { url, events: EVENTS } }))
      .signing_secret;

  const events = [...new Set([...kept.events, ...EVENTS])];
  if (events.length > kept.events.length)
    await client.fetch(webhook, `/webhooks/${encodeURIComponent(kept.id)}`, {
      method: 'PATCH',
      body: { url, events },
    });
  for (const { id } of spare) await client.call(`/webhooks/${encodeURIComponent(id)}`, { method: 'DELETE' });
  return kept.signing_secret;
}
