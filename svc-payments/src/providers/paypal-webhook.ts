import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { parseJson, read } from './http';
import type { PayPalClient } from './paypal-client';
import type { Notice } from './provider';

const SIGNED_FIELDS = ['auth_algo', 'cert_url', 'transmission_id', 'transmission_sig', 'transmission_time'];
const REVERSALS = ['PAYMENT.CAPTURE.REFUNDED', 'PAYMENT.CAPTURE.REVERSED', 'CUSTOMER.DISPUTE.CREATED'];

const optionalText = z.string().optional();
const event = z.object({
  id: z.string(),
  event_type: z.string(),
  resource: z.object({
    id: optionalText,
    order_id: optionalText,
    custom_id: optionalText,
    supplementary_data: z.object({ related_ids: z.object({ order_id: optionalText }).optional() }).optional(),
    links: z.array(z.object({ rel: z.string(), href: z.string() })).default([]),
    disputed_transactions: z.array(z.object({ seller_transaction_id: optionalText })).default([]),
  }),
});

/** Each kind of event names its order or capture in a place of its own. */
function toNotice({ id, event_type: type, resource }: z.infer<typeof event>): Notice {
  const ids = [
    resource.id,
    resource.order_id,
    resource.supplementary_data?.related_ids?.order_id,
    ...resource.links.filter(({ rel }) => rel === 'up').map(({ href }) => href.split('/').at(-1)),
    ...resource.disputed_transactions.map((disputed) => disputed.seller_transaction_id),
  ];
  return {
    ids: ids.filter((each) => each !== undefined),
    reversal: REVERSALS.includes(type)
      ? { cause: id, detail: type, refundKey: resource.custom_id ?? null }
      : null,
  };
}

export async function readPayPalWebhook(
  client: PayPalClient,
  webhookId: string | undefined,
  headers: IncomingHttpHeaders,
  body: Buffer,
): Promise<Notice | null> {
  const signed = SIGNED_FIELDS.map((field) => [field, headers[`paypal-${field.replace('_', '-')}`]] as const);
  // Being one JSON value, the body cannot add fields of its own to the question that it is spliced into.
  const heard = event.safeParse(parseJson(body.toString())).data;
  if (!webhookId || !heard || signed.some(([, value]) => !value)) return null;

  // The signature covers the bytes, which parsing and writing again would change.
  const head = JSON.stringify({ ...Object.fromEntries(signed), webhook_id: webhookId }).slice(0, -1);
  const question = Buffer.concat([Buffer.from(`${head},"webhook_event":`), body, Buffer.from('}')]);
  const answer = await client.post('/v1/notifications/verify-webhook-signature', question);
  const verdict =
    answer.ok && read(z.object({ verification_status: z.string() }), answer).verification_status;
  return verdict === 'SUCCESS' ? toNotice(heard) : null;
}
