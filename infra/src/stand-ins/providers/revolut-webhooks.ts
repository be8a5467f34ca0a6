import { createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { ApiCall, ApiReply } from './stand-in';

const MAX_WEBHOOKS = 10;

const wanted = z.object({ url: z.url(), events: z.array(z.string()).min(1) });

/** A shop learns it only by registering a webhook. It outlives a restart of the stand-in, which the list of them does not. */
export function signingSecretOf(apiKey: string): string {
  return `wsk_${createHmac('sha256', apiKey).update('webhook').digest('hex')}`;
}

/** Answers the calls under `/api/webhooks`, with null for one that is not valid. */
export function webhookRegister(apiKey: string): (call: ApiCall) => ApiReply | null {
  const webhooks = new Map<string, object>();
  return ({ method, path, body }) => {
    const [, , , id = randomUUID()] = path.split('/');
    if (method === 'GET') return { status: 200, json: { webhooks: [...webhooks.values()] } };
    if (method === 'DELETE') return webhooks.delete(id) ? { status: 204, json: {} } : null;
    const given = wanted.safeParse(JSON.parse(body)).data;
    if (!given || (method === 'POST' ? webhooks.size >= MAX_WEBHOOKS : !webhooks.has(id))) return null;
    const json = { id, ...given, signing_secret: signingSecretOf(apiKey) };
    webhooks.set(id, json);
    return { status: 200, json };
  };
}
