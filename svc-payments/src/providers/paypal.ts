import { z } from 'zod';
import { pageUrl, read, type Answer } from './http';
import { createPayPalClient, issueOf, refusal } from './paypal-client';
import { readPayPalWebhook } from './paypal-webhook';
import {
  ProviderError,
  type Connection,
  type Outcome,
  type PaymentRequest,
  type Provider,
  type ProviderFee,
  type Recipient,
  type RefundOutcome,
  type Sum,
  type Terms,
} from './provider';

const ORDERS = '/v2/checkout/orders';

/** Refusals of a capture that the buyer can get past with another card or method. The rest are the shop's to fix. */
const BUYER_ISSUES = [
  'INSTRUMENT_DECLINED',
  'REDIRECT_PAYER_FOR_ALTERNATE_FUNDING',
  'PAYER_ACTION_REQUIRED',
  'TRANSACTION_REFUSED',
  'PAYER_CANNOT_PAY',
  'MAX_NUMBER_OF_PAYMENT_ATTEMPTS_EXCEEDED',
  'COMPLIANCE_VIOLATION',
  'TRANSACTION_LIMIT_EXCEEDED',
];

const ADDRESS_ISSUES = ['POSTAL_CODE_REQUIRED', 'CITY_REQUIRED', 'SHIPPING_ADDRESS_INVALID'];

const priced = z.object({
  amount: z.object({ currency_code: z.string(), value: z.string() }).optional(),
  invoice_id: z.string().optional(),
});
/** A fee that cannot be read is unknown, and must not keep a payment from counting. */
const breakdown = z
  .object({
    paypal_fee: z.object({ currency_code: z.string(), value: z.string().regex(/^\d{1,9}(\.\d+)?$/) }),
  })
  .optional()
  .catch(undefined);
const capture = priced.extend({ id: z.string(), status: z.string(), seller_receivable_breakdown: breakdown });
const order = z.object({
  status: z.string(),
  purchase_units: z
    .array(priced.extend({ payments: z.object({ captures: z.array(capture).optional() }).optional() }))
    .min(1),
});
const created = z.object({ id: z.string(), links: z.array(z.object({ rel: z.string(), href: pageUrl })) });
const refund = z.object({ id: z.string(), status: z.string(), seller_payable_breakdown: breakdown });

function toAmount({ minor, currency }: Sum): object {
  return { currency_code: currency, value: (minor / 100).toFixed(2) };
}

function toShipping({ name, street, city, county, postcode }: Recipient): object {
  const address = {
    address_line_1: street.slice(0, 300),
    admin_area_2: city.slice(0, 120) || undefined,
    admin_area_1: county.slice(0, 300) || undefined,
    postal_code: postcode ?? undefined,
    country_code: 'RO',
  };
  return { type: 'SHIPPING', name: { full_name: name }, address };
}

function toOrder(
  { id, reference, charge, description, shipTo, shopName, language, returnUrl, cancelUrl }: PaymentRequest,
  shipping_preference: 'SET_PROVIDED_ADDRESS' | 'GET_FROM_FILE' | 'NO_SHIPPING',
): object {
  const experience_context = {
    brand_name: shopName,
    locale: language === 'ro' ? 'ro-RO' : 'en-GB',
    user_action: 'PAY_NOW',
    shipping_preference,
    payment_method_preference: 'IMMEDIATE_PAYMENT_REQUIRED',
    return_url: returnUrl,
    cancel_url: cancelUrl,
  };
  const shipping = shipTo && shipping_preference === 'SET_PROVIDED_ADDRESS' ? toShipping(shipTo) : undefined;
  const unit = { amount: toAmount(charge), custom_id: id, invoice_id: reference, description, shipping };
  return { intent: 'CAPTURE', purchase_units: [unit], payment_source: { paypal: { experience_context } } };
}

function termsOf({ amount, invoice_id: reference = '' }: z.infer<typeof priced>): Terms {
  return { minor: Math.round(Number(amount?.value) * 100), currency: amount?.currency_code ?? '', reference };
}

function feesIn(given: z.infer<typeof breakdown>, sign: 1 | -1): ProviderFee[] {
  if (!given) return [];
  const { minor, currency } = termsOf({ amount: given.paypal_fee });
  return [{ minor: sign * minor, currency }];
}

/** Only the capture's own status says whether money moved: a COMPLETED order can hold a DECLINED capture. */
function outcomeOf(answer: Answer): Outcome {
  const { status, purchase_units: units } = read(order, answer);
  const [unit = {}] = units;
  const [taken] = unit.payments?.captures ?? [];
  if (taken && ['COMPLETED', 'PARTIALLY_REFUNDED', 'REFUNDED'].includes(taken.status))
    return {
      state: 'paid',
      chargeId: taken.id,
      terms: termsOf({ ...unit, ...taken }),
      fees: feesIn(taken.seller_receivable_breakdown, 1),
    };
  if (taken?.status === 'DECLINED' || taken?.status === 'FAILED')
    return { state: 'failed', failure: taken.status, isOurs: false };
  if (taken) return { state: 'pending' };
  if (status === 'COMPLETED') throw new ProviderError(null, 'PayPal named no capture for a completed order');
  if (status === 'APPROVED') return { state: 'approved', terms: termsOf(unit) };
  return status === 'VOIDED' ? { state: 'closed' } : { state: 'open', failure: null };
}

function refundOutcomeOf(answer: Answer): RefundOutcome {
  const { id: providerId, status, seller_payable_breakdown: returned } = read(refund, answer);
  if (status === 'FAILED' || status === 'CANCELLED') return { state: 'failed', failure: status };
  return { state: status === 'COMPLETED' ? 'completed' : 'pending', providerId, fees: feesIn(returned, -1) };
}

/** Orders v2, in euros because PayPal takes no lei. The total is converted once, so no breakdown can miss it by a cent. */
export function connectPayPal(connection: Connection): Provider {
  const client = createPayPalClient(connection);
  const { PAYPAL_WEBHOOK_ID: webhookId } = connection.variables;

  async function inspect(providerId: string): Promise<Outcome> {
    const answer = await client.get(`${ORDERS}/${encodeURIComponent(providerId)}`);
    if (answer.ok) return outcomeOf(answer);
    if (issueOf(answer) === 'INVALID_RESOURCE_ID') return { state: 'closed', isForgotten: true };
    throw refusal(answer);
  }

  return {
    inspect,
    tryKeys: () => client.signIn(),
    account: `${connection.url} ${connection.variables.PAYPAL_CLIENT_ID}`,
    knows: async (providerId) => (await client.get(`${ORDERS}/${encodeURIComponent(providerId)}`)).ok,
    clientToken: () => client.clientToken(),
    readWebhook: (headers, body) => readPayPalWebhook(client, webhookId, headers, body),

    async create(request) {
      const { id, shipTo } = request;
      const preference = shipTo ? 'SET_PROVIDED_ADDRESS' : 'NO_SHIPPING';
      let answer = await client.post(ORDERS, toOrder(request, preference), id);
      // An address that PayPal will not take must not cost the sale. The buyer then picks theirs on its page.
      if (!answer.ok && shipTo && ADDRESS_ISSUES.includes(issueOf(answer)))
        answer = await client.post(ORDERS, toOrder(request, 'GET_FROM_FILE'), `${id}-2`);
      if (!answer.ok) {
        connection.report({ code: 'connection_refused', detail: issueOf(answer) });
        throw refusal(answer);
      }
      const { id: providerId, links } = read(created, answer);
      const url = links.find(({ rel }) => rel === 'payer-action' || rel === 'approve')?.href;
      if (!url) throw new ProviderError(null, 'PayPal gave no link for the buyer');
      return { providerId, url };
    },

    async capture(providerId, key) {
      const answer = await client.post(`${ORDERS}/${encodeURIComponent(providerId)}/capture`, {}, key);
      if (answer.ok) return outcomeOf(answer);
      const issue = issueOf(answer);
      if (issue === 'ORDER_COMPLETION_IN_PROGRESS') return { state: 'capturing' };
      // Whatever the refusal, a capture that an earlier call made still counts.
      const known = await inspect(providerId);
      if (issue === 'ORDER_NOT_APPROVED' && known.state === 'open') return known;
      if (known.state !== 'approved' && known.state !== 'open') return known;
      if (issue === 'ORDER_ALREADY_CAPTURED') return { state: 'capturing' };
      return { state: 'failed', failure: issue, isOurs: !BUYER_ISSUES.includes(issue) };
    },

    async refund({ key, chargeId, charge }) {
      const path = `/v2/payments/captures/${encodeURIComponent(chargeId)}/refund`;
      const answer = await client.post(path, { amount: toAmount(charge), custom_id: key }, key);
      return answer.ok ? refundOutcomeOf(answer) : { state: 'failed', failure: issueOf(answer) };
    },

    async inspectRefund(providerId) {
      const answer = await client.get(`/v2/payments/refunds/${encodeURIComponent(providerId)}`);
      if (!answer.ok) throw refusal(answer);
      return refundOutcomeOf(answer);
    },
  };
}
