import { secretsMatch } from '@rigshop/service-kit/seal';
import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  awkwardJson,
  newOrder,
  refundedSoFar,
  reported,
  type ApiCall,
  type ApiReply,
  type Context,
  type ProviderOrder,
  type StandIn,
  type StandInKind,
} from './stand-in';

const PAYPAL_CLIENT_ID = 'demo';
const PAYPAL_WEBHOOK_ID = 'DEMOWEBHOOK';

const ORDER_STATUS: Record<string, string> = {
  waiting: 'PAYER_ACTION_REQUIRED',
  declined: 'PAYER_ACTION_REQUIRED',
  approved: 'APPROVED',
  cancelled: 'VOIDED',
};
const CAPTURE_STATUS: Record<string, string> = {
  charged: 'COMPLETED',
  pending: 'PENDING',
  failed: 'DECLINED',
};

const amount = z.object({ currency_code: z.string(), value: z.string().regex(/^\d+\.\d\d$/) });
const newPayPalOrder = z.object({
  intent: z.literal('CAPTURE'),
  purchase_units: z.tuple([
    z.object({
      amount,
      invoice_id: z.string(),
      description: z.string(),
      shipping: z
        .object({ address: z.object({ country_code: z.string(), postal_code: z.string().optional() }) })
        .optional(),
    }),
  ]),
  payment_source: z.object({
    paypal: z.object({
      experience_context: z.object({
        return_url: z.url(),
        cancel_url: z.url(),
        shipping_preference: z.string(),
      }),
    }),
  }),
});
const newRefund = z.object({ amount, custom_id: z.string().nullable().default(null) });

type Refund = ProviderOrder['refunds'][number];

const newId = (): string => randomBytes(8).toString('hex').toUpperCase();
const cents = (value: string): number => Number(value.replace('.', ''));
const captureIdOf = ({ id }: ProviderOrder): string => `C${id}`;

const money = (minor: number, currency: string): object => ({
  currency_code: currency,
  value: (minor / 100).toFixed(2),
});

/** An invented tariff: 3.4% and 35 cents. A refund gives the percentage back. */
const percentFee = (minor: number): number => Math.round(minor * 0.034);
const FIXED_FEE = 35;

function breakdownOf(gross: number, fee: number, currency: string): object {
  return {
    gross_amount: money(gross, currency),
    paypal_fee: money(fee, currency),
    net_amount: money(gross - fee, currency),
  };
}

function showRefund({ currency }: ProviderOrder, { id, state, minor }: Refund): object {
  return { id, status: state, seller_payable_breakdown: breakdownOf(minor, percentFee(minor), currency) };
}

function refuse(issue: string, status = 422): ApiReply {
  return { status, json: { name: 'UNPROCESSABLE_ENTITY', debug_id: newId(), details: [{ issue }] } };
}

function open({ secret, orders, faults, pageUrl, sendWebhook }: Context): StandIn {
  const sign = (content: string): string =>
    `s${createHmac('sha256', secret).update(content).digest('base64url')}`;
  // New at each start, so a shop that outlives the stand-in has to renew its token.
  const accessToken = sign(newId());

  function show(order: ProviderOrder, status = 200): ApiReply {
    const { minor, currency, reference } = reported(order, faults());
    const priced = {
      amount: money(minor, currency),
      invoice_id: reference,
    };
    const captured = CAPTURE_STATUS[order.state];
    const captureStatus = order.state === 'failed' && faults().capture === 'FAILED' ? 'FAILED' : captured;
    const fee = Math.min(percentFee(minor) + FIXED_FEE, minor);
    const settled = order.state === 'charged' && {
      seller_receivable_breakdown: breakdownOf(minor, fee, currency),
    };
    const payments = captured && {
      captures: [{ ...priced, ...settled, id: captureIdOf(order), status: captureStatus }],
    };
    const json = {
      id: order.id,
      status: ORDER_STATUS[order.state] ?? 'COMPLETED',
      purchase_units: [{ ...priced, payments }],
      links: [{ rel: 'payer-action', method: 'GET', href: pageUrl(order.id) }],
    };
    return { status, json, ...(order.state === 'charged' && { about: 'charged' }) };
  }

  function emit(order: ProviderOrder, type: string, resource: object): void {
    const body = awkwardJson({
      id: `WH-${newId()}`,
      event_type: type,
      create_time: new Date().toISOString(),
      resource,
    });
    const id = `t${randomUUID()}`;
    const headers = {
      'paypal-auth-algo': 'SHA256withRSA',
      'paypal-cert-url': 'https://paypal.example/cert',
      'paypal-transmission-id': id,
      'paypal-transmission-time': new Date().toISOString(),
      'paypal-transmission-sig': sign(`${id}|${PAYPAL_WEBHOOK_ID}|${body}`),
    };
    sendWebhook({ orderId: order.id, type, headers, body });
  }

  function notify(order: ProviderOrder): void {
    const captured = CAPTURE_STATUS[order.state];
    const capture = { id: captureIdOf(order), supplementary_data: { related_ids: { order_id: order.id } } };
    if (captured) emit(order, `PAYMENT.CAPTURE.${captured}`, capture);
    else if (order.state === 'approved') emit(order, 'CHECKOUT.ORDER.APPROVED', { id: order.id });
  }

  function notifyRefund(order: ProviderOrder, { id, reference, state }: Refund): void {
    const links = [
      { rel: 'up', method: 'GET', href: `https://paypal.example/v2/payments/captures/${captureIdOf(order)}` },
    ];
    const type = state === 'COMPLETED' ? 'PAYMENT.CAPTURE.REFUNDED' : `PAYMENT.REFUND.${state}`;
    emit(order, type, { id, links, custom_id: reference ?? undefined });
  }

  function token({ headers, body }: ApiCall): ApiReply {
    const expected = `Basic ${Buffer.from(`${PAYPAL_CLIENT_ID}:${secret}`).toString('base64')}`;
    if (!secretsMatch(headers.authorization ?? '', expected))
      return { status: 401, json: { error: 'invalid_client' } };
    const forBrowser = new URLSearchParams(body).get('response_type') === 'client_token';
    const [value, seconds] = forBrowser ? [`browser-${newId()}`, 900] : [accessToken, 32_400];
    return { status: 200, json: { access_token: value, expires_in: seconds } };
  }

  function create(body: string, key: string | null): ApiReply {
    if (key === null) return refuse('PAYPAL_REQUEST_ID_REQUIRED', 400);
    const earlier = orders.find(({ createKey }) => createKey === key);
    if (earlier) return show(earlier);
    const given = newPayPalOrder.safeParse(JSON.parse(body)).data;
    if (!given) return refuse('INVALID_PARAMETER_SYNTAX', 400);
    const [{ amount: price, invoice_id: reference, description, shipping }] = given.purchase_units;
    if (price.currency_code === 'RON') return refuse('CURRENCY_NOT_SUPPORTED');
    const context = given.payment_source.paypal.experience_context;
    const { return_url: returnUrl, cancel_url: cancelUrl, shipping_preference: preference } = context;
    if (preference === 'SET_PROVIDED_ADDRESS' && !shipping) return refuse('MISSING_SHIPPING_ADDRESS');
    if (faults().needPostcode && shipping && !shipping.address.postal_code)
      return refuse('POSTAL_CODE_REQUIRED');
    const terms = { minor: cents(price.value), currency: price.currency_code, reference, description };
    const order = newOrder({ ...terms, id: newId(), returnUrl, cancelUrl, createKey: key });
    orders.push(order);
    return { ...show(order, 201), about: 'create' };
  }

  function capture(order: ProviderOrder, key: string | null): ApiReply {
    const { captureIssue, capture: status } = faults();
    if (order.state in CAPTURE_STATUS)
      return key === order.captureKey ? show(order) : refuse('ORDER_ALREADY_CAPTURED');
    if (order.state !== 'approved') return refuse('ORDER_NOT_APPROVED');
    if (captureIssue || order.choice === 'decline') return refuse(captureIssue ?? 'INSTRUMENT_DECLINED');
    if (orders.some(({ reference, state }) => reference === order.reference && state === 'charged'))
      return refuse('DUPLICATE_INVOICE_ID');
    order.captureKey = key;
    const outcome = status === 'COMPLETED' ? 'charged' : 'failed';
    order.state = order.choice === 'pending' || status === 'PENDING' ? 'pending' : outcome;
    notify(order);
    return show(order, 201);
  }

  function refund(order: ProviderOrder, body: string, key: string | null): ApiReply {
    const { refundIssue, refund: state } = faults();
    const earlier = order.refunds.find((each) => key !== null && each.key === key);
    if (earlier) return { status: 200, json: showRefund(order, earlier), about: 'refund' };
    const given = newRefund.parse(JSON.parse(body));
    const minor = cents(given.amount.value);
    if (refundIssue || order.state !== 'charged') return refuse(refundIssue ?? 'PENDING_CAPTURE');
    if (given.amount.currency_code !== order.currency) return refuse('REFUND_CAPTURE_CURRENCY_MISMATCH');
    if (refundedSoFar(order) + minor > order.minor) return refuse('REFUND_AMOUNT_EXCEEDED');
    const made = { id: newId(), key, reference: given.custom_id, minor, state };
    order.refunds.push(made);
    notifyRefund(order, made);
    return { status: 201, json: showRefund(order, made), about: 'refund' };
  }

  /** The signature is checked on the bytes of the event as they stand inside the question. */
  function verify(body: string): ApiReply {
    const asked = z
      .object({ transmission_id: z.string(), transmission_sig: z.string(), webhook_id: z.string() })
      .parse(JSON.parse(body));
    const event = /"webhook_event":(.*)\}$/s.exec(body)?.[1];
    const isSigned = secretsMatch(
      asked.transmission_sig,
      sign(`${asked.transmission_id}|${asked.webhook_id}|${event}`),
    );
    return { status: 200, json: { verification_status: isSigned ? 'SUCCESS' : 'FAILURE' } };
  }

  function answer(call: ApiCall): ApiReply {
    const { method, path, headers, body } = call;
    if (path === '/v1/oauth2/token') return token(call);
    if (headers.authorization !== `Bearer ${accessToken}`)
      return { status: 401, json: { error: 'invalid_token' } };
    if (method === 'POST' && headers['content-type'] !== 'application/json')
      return refuse('UNSUPPORTED_MEDIA_TYPE', 415);
    const key = headers['paypal-request-id']?.toString() ?? null;
    if (path === '/v1/notifications/verify-webhook-signature') return verify(body);
    if (path === '/v2/checkout/orders') return create(body, key);

    const [, noun, id, action] = /^\/v2\/\w+\/(\w+)\/(\w+)(?:\/(\w+))?$/.exec(path) ?? [];
    for (const refunded of noun === 'refunds' ? orders : []) {
      const made = refunded.refunds.find((each) => each.id === id);
      if (made) return { status: 200, json: showRefund(refunded, made) };
    }
    const order = orders.find((each) => (noun === 'captures' ? captureIdOf(each) : each.id) === id);
    if (!order || order.state === 'expired') return refuse('INVALID_RESOURCE_ID', 404);
    if (action === 'refund') return refund(order, body, key);
    return action === 'capture' ? capture(order, key) : show(order);
  }

  return {
    answer,
    notify,
    notifyRefund,
    notifyDispute(order, { id, state }) {
      const resource = {
        dispute_id: id,
        disputed_transactions: [{ seller_transaction_id: captureIdOf(order) }],
      };
      if (state === 'needs_response') emit(order, 'CUSTOMER.DISPUTE.CREATED', resource);
    },
    choose(order, choice) {
      if (choice === 'cancel') return `${order.cancelUrl}?token=${order.id}`;
      if (order.state === 'waiting') notify(Object.assign(order, { state: 'approved', choice }));
      const back = new URL(order.returnUrl);
      back.searchParams.set('token', order.id);
      back.searchParams.set('PayerID', 'DEMOPAYER');
      return back.href;
    },
  };
}

export const payPalStandIn: StandInKind = {
  open,
  keys: (secret) => ({ PAYPAL_CLIENT_ID, PAYPAL_CLIENT_SECRET: secret, PAYPAL_WEBHOOK_ID }),
};
