import { z } from 'zod';
import { pageUrl, parseJson, read, type Answer } from './http';
import type { Connection, Outcome, Provider, Recipient, RefundOutcome } from './provider';
import { codeOf, createRevolutClient, refusal } from './revolut-client';
import { listDisputes, readDispute } from './revolut-disputes';
import { toRevolutOrder } from './revolut-order';
import { isSigned, subscribe } from './revolut-webhook';
import { storedSigningSecret } from './signing-secret';

const payment = z.object({
  state: z.string(),
  decline_reason: z.string().optional(),
  // A fee that cannot be read is unknown, and must not keep a payment from counting.
  fees: z.array(z.object({ amount: z.int(), currency: z.string() })).catch([]),
});
const order = z.object({
  id: z.string(),
  type: z.string().optional(),
  state: z.string(),
  amount: z.number(),
  currency: z.string(),
  related_order_id: z.string().optional(),
  merchant_order_data: z.object({ reference: z.string().optional() }).optional(),
  payments: z.array(payment).default([]),
});
type Order = z.infer<typeof order>;

const event = z.object({
  event: z.string(),
  order_id: z.string().optional(),
  dispute_id: z.string().optional(),
});

const DISPUTES_OF_MS = 365 * 86_400_000;

/** A declined card does not end an order: its page takes another try. `failed` means that the page expired. */
function outcomeOf({ id, state, amount, currency, merchant_order_data: ours, payments }: Order): Outcome {
  const terms = { minor: amount, currency, reference: ours?.reference ?? '' };
  const fees = payments
    .flatMap((each) => (each.state === 'captured' || each.state === 'completed' ? each.fees : []))
    .map((fee) => ({ minor: fee.amount, currency: fee.currency }));
  if (state === 'completed') return { state: 'paid', chargeId: id, terms, fees };
  if (state === 'cancelled' || state === 'failed') return { state: 'closed' };
  if (state !== 'pending') return { state: 'capturing' };
  const last = payments.at(-1);
  const wasDeclined = last?.state === 'declined' || last?.state === 'failed';
  return { state: 'open', failure: wasDeclined ? (last.decline_reason ?? last.state) : null };
}

/** A refund is an order of its own, which finishes later. */
function refundOutcomeOf({ id: providerId, state }: Order): RefundOutcome {
  if (state === 'failed' || state === 'cancelled') return { state: 'failed', failure: state };
  return { state: state === 'completed' ? 'completed' : 'pending', providerId };
}

/** The Merchant API's hosted page, which takes cards, Revolut Pay and Google Pay in lei. */
export function connectRevolut({ url, variables, webhookUrl, report, sql }: Connection): Provider {
  // The secret is given for a webhook that someone else made. The shop then makes none.
  const { REVOLUT_SECRET_KEY: secretKey = '', REVOLUT_WEBHOOK_SECRET: givenSecret } = variables;
  const client = createRevolutClient({ url, secretKey, report });
  const storedSecret = storedSigningSecret(sql, 'revolut', secretKey, webhookUrl);
  const signingSecret = async (): Promise<string | undefined> => givenSecret ?? storedSecret.read();
  const pathOf = (id: string): string => `/orders/${encodeURIComponent(id)}`;
  const readOrder = (id: string): Promise<Order> => client.fetch(order, pathOf(id));

  return {
    inspect: async (providerId) => outcomeOf(await readOrder(providerId)),
    inspectRefund: async (providerId) => refundOutcomeOf(await readOrder(providerId)),
    knows: async (providerId) => (await client.call(pathOf(providerId))).ok,
    hasWebhook: async () => (await signingSecret()) !== undefined,
    polls: {
      async "Registering Revolut's webhook"() {
        if (!givenSecret) await storedSecret.keep(await subscribe(client, webhookUrl));
        return [];
      },
      // Finds those whose webhooks were lost.
      "Reading Revolut's disputes": (now) => listDisputes(client, new Date(now.getTime() - DISPUTES_OF_MS)),
    },

    async tryKeys() {
      await client.fetch(z.unknown(), '/orders?limit=1');
    },

    // There is no idempotency key for this. An order whose reply is lost has a link that no one holds, and expires.
    async create(request) {
      const send = (shipTo: Recipient | null): Promise<Answer> =>
        client.call('/orders', { method: 'POST', body: toRevolutOrder({ ...request, shipTo }) });
      let answer = await send(request.shipTo);
      // An address that Revolut will not take must not cost the sale.
      if (answer.status === 400 && request.shipTo) answer = await send(null);
      if (!answer.ok) {
        report({ code: 'connection_refused', detail: codeOf(answer) });
        throw refusal(answer);
      }
      const { id, checkout_url: page } = read(z.object({ id: z.string(), checkout_url: pageUrl }), answer);
      return { providerId: id, url: page };
    },

    async cancel(providerId) {
      const answer = await client.call(`${pathOf(providerId)}/cancel`, { method: 'POST' });
      return outcomeOf(answer.ok ? read(order, answer) : await readOrder(providerId));
    },

    async refund({ key, chargeId, charge }) {
      const { minor: amount, currency } = charge;
      const body = { amount, currency, merchant_order_data: { reference: key } };
      const path = `${pathOf(chargeId)}/refund`;
      const answer = await client.call(path, { method: 'POST', body, idempotencyKey: key });
      return answer.ok ? refundOutcomeOf(read(order, answer)) : { state: 'failed', failure: codeOf(answer) };
    },

    async readWebhook(headers, body) {
      const secret = await signingSecret();
      if (!secret || !isSigned(headers, body, secret)) return null;
      const heard = event.safeParse(parseJson(body.toString())).data;
      if (heard?.dispute_id) return readDispute(client, heard.dispute_id);
      const id = heard?.order_id;
      if (!id) return { ids: [], reversal: null };
      const about = heard.event === 'ORDER_COMPLETED' ? await readOrder(id) : null;
      if (!about?.related_order_id) return { ids: [id], reversal: null };
      const refundKey = about.merchant_order_data?.reference ?? null;
      return {
        ids: [id, about.related_order_id],
        reversal: { cause: id, detail: about.type ?? 'refund', refundKey },
      };
    },
  };
}
