import { secretsMatch } from '@rigshop/service-kit/seal';
import { createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { ask, pageUrl, parseJson, read, type Answer } from './http';
import { ProviderError, type Outcome, type Provider, type RefundOutcome } from './provider';

const API_VERSION = '2026-04-20';
const SIGNATURE_TOLERANCE_MS = 5 * 60_000;

const order = z.object({
  id: z.string(),
  type: z.string().optional(),
  state: z.string(),
  amount: z.number(),
  currency: z.string(),
  related_order_id: z.string().optional(),
  merchant_order_data: z.object({ reference: z.string().optional() }).optional(),
  payments: z.array(z.object({ state: z.string(), decline_reason: z.string().optional() })).default([]),
});
type Order = z.infer<typeof order>;

const event = z.object({ event: z.string(), order_id: z.string().optional() });

interface RevolutKeys {
  url: string;
  secretKey: string;
  webhookSecret: string | undefined;
}

function codeOf({ json, status }: Answer): string {
  return z.object({ code: z.coerce.string() }).safeParse(json).data?.code ?? `HTTP_${status}`;
}

function refusal(answer: Answer): ProviderError {
  return new ProviderError(codeOf(answer), `Revolut refused: ${codeOf(answer)}`);
}

/** A declined card does not end an order: its page takes another try. `failed` means that the page expired. */
function outcomeOf({ id, state, amount, currency, merchant_order_data: ours, payments }: Order): Outcome {
  if (state === 'completed')
    return {
      state: 'paid',
      chargeId: id,
      terms: { minor: amount, currency, reference: ours?.reference ?? '' },
    };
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

/** While a secret is being rotated there are several signatures, and one that matches is enough. */
function isSigned(headers: IncomingHttpHeaders, body: Buffer, secret: string): boolean {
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

/** The Merchant API's hosted page, which takes cards, Revolut Pay and Google Pay in lei. */
export function createRevolut({ url, secretKey, webhookSecret }: RevolutKeys): Provider {
  async function call(path: string, init: RequestInit = {}, key?: string): Promise<Answer> {
    const headers = {
      authorization: `Bearer ${secretKey}`,
      'revolut-api-version': API_VERSION,
      ...(init.body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
    };
    const answer = await ask(`${url}/api/orders${path}`, { ...init, headers });
    // A refused key says nothing of what an earlier call with the same idempotency key did.
    if (answer.status === 401 || answer.status === 403) throw refusal(answer);
    return answer;
  }

  async function readOrder(id: string): Promise<Order> {
    const answer = await call(`/${encodeURIComponent(id)}`);
    if (!answer.ok) throw refusal(answer);
    return read(order, answer);
  }

  return {
    currency: 'RON',
    inspect: async (providerId) => outcomeOf(await readOrder(providerId)),
    inspectRefund: async (providerId) => refundOutcomeOf(await readOrder(providerId)),

    async tryKeys() {
      const answer = await call('?limit=1');
      if (!answer.ok) throw refusal(answer);
    },

    // There is no idempotency key for this. An order whose reply is lost has a link that no one holds, and expires.
    async create({ reference, charge, description, returnUrl }) {
      const body = JSON.stringify({
        amount: charge.minor,
        currency: charge.currency,
        description,
        merchant_order_data: { reference },
        redirect_url: returnUrl,
        expire_pending_after: 'PT3H',
      });
      const answer = await call('', { method: 'POST', body });
      if (!answer.ok) throw refusal(answer);
      const { id, checkout_url: page } = read(z.object({ id: z.string(), checkout_url: pageUrl }), answer);
      return { providerId: id, url: page };
    },

    async cancel(providerId) {
      const answer = await call(`/${encodeURIComponent(providerId)}/cancel`, { method: 'POST' });
      return outcomeOf(answer.ok ? read(order, answer) : await readOrder(providerId));
    },

    async refund({ key, chargeId, charge }) {
      const body = JSON.stringify({
        amount: charge.minor,
        currency: charge.currency,
        merchant_order_data: { reference: key },
      });
      const answer = await call(`/${encodeURIComponent(chargeId)}/refund`, { method: 'POST', body }, key);
      return answer.ok ? refundOutcomeOf(read(order, answer)) : { state: 'failed', failure: codeOf(answer) };
    },

    async readWebhook(headers, body) {
      if (!webhookSecret || !isSigned(headers, body, webhookSecret)) return null;
      const { event: type, order_id: id } = event.safeParse(parseJson(body.toString())).data ?? {};
      if (!id) return { ids: [], reversal: null };
      const about = type === 'ORDER_COMPLETED' ? await readOrder(id) : null;
      if (!about?.related_order_id) return { ids: [id], reversal: null };
      const refundKey = about.merchant_order_data?.reference ?? null;
      return {
        ids: [id, about.related_order_id],
        reversal: { cause: id, detail: about.type ?? 'refund', refundKey },
      };
    },
  };
}
