import { secretsMatch } from '@rigshop/service-kit/seal';
import { createHmac, randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { z } from 'zod';
import { signingSecretOf, webhookRegister } from './revolut-webhooks';
import {
  awkwardJson,
  isPayable,
  newOrder,
  refundedSoFar,
  reported,
  type ApiCall,
  type ApiReply,
  type Context,
  type Dispute,
  type ProviderOrder,
  type StandIn,
  type StandInKind,
} from './stand-in';

const STATES: Record<ProviderOrder['state'], [state: string, event: string | null]> = {
  waiting: ['pending', null],
  declined: ['pending', 'ORDER_PAYMENT_DECLINED'],
  approved: ['authorised', 'ORDER_AUTHORISED'],
  pending: ['processing', null],
  charged: ['completed', 'ORDER_COMPLETED'],
  cancelled: ['cancelled', 'ORDER_CANCELLED'],
  failed: ['failed', 'ORDER_FAILED'],
  expired: ['failed', 'ORDER_FAILED'],
};
const REFUND_STATES = { COMPLETED: 'completed', PENDING: 'processing', FAILED: 'failed' };

const DISPUTES: Record<Dispute['state'], [substate: string, event: string]> = {
  needs_response: ['new', 'DISPUTE_ACTION_REQUIRED'],
  under_review: ['representment', 'DISPUTE_UNDER_REVIEW'],
  won: ['won_representment', 'DISPUTE_WON'],
  lost: ['lost_representment', 'DISPUTE_LOST'],
};

const priced = z.object({
  amount: z.int().positive(),
  currency: z.string(),
  merchant_order_data: z.object({ reference: z.string() }),
});
const newRevolutOrder = priced
  .extend({
    description: z.string(),
    redirect_url: z.url(),
    line_items: z.array(z.object({ total_amount: z.int() })).optional(),
    shipping: z.object({ address: z.object({ postcode: z.string() }) }).optional(),
  })
  .refine(
    ({ amount, line_items: lines }) =>
      !lines || lines.reduce((total, line) => total + line.total_amount, 0) === amount,
  );

type Refund = ProviderOrder['refunds'][number];

function refuse(code: string, status = 422): ApiReply {
  return { status, json: { code, message: code, timestamp: Date.now() } };
}

/** At an invented tariff: 1% and one leu. */
function paymentsOf({ state, minor, currency }: ProviderOrder): object[] {
  if (state === 'declined') return [{ state, decline_reason: 'insufficient_funds' }];
  const fees = [{ type: 'acquiring', amount: Math.round(minor / 100) + 100, currency }];
  return state === 'charged' ? [{ state: 'captured', fees }] : [];
}

function showRefund(order: ProviderOrder, { id, minor, reference, state }: Refund): object {
  const about = {
    type: 'refund',
    related_order_id: order.id,
    merchant_order_data: { reference: reference ?? undefined },
  };
  return { ...about, id, state: REFUND_STATES[state], amount: minor, currency: order.currency };
}

function showDispute({ id: order_id, minor, currency }: ProviderOrder, dispute: Dispute): object {
  const about = { amount: minor, currency, reason_description: 'Goods not received', payment: { order_id } };
  return { ...dispute, substate: DISPUTES[dispute.state][0], ...about };
}

function answerOnDisputes(orders: ProviderOrder[], path: string): ApiReply {
  const { pathname, searchParams } = new URL(path, 'https://revolut.example');
  const id = pathname.split('/')[3];
  const isWanted = (dispute: Dispute): boolean =>
    id ? dispute.id === id : searchParams.has('state', dispute.state);
  const found = orders.flatMap((order) =>
    order.dispute && isWanted(order.dispute) ? [showDispute(order, order.dispute)] : [],
  );
  const json = id ? found[0] : found;
  return json ? { status: 200, json } : refuse('not_found', 404);
}

function open({ secret, orders, faults, pageUrl, sendWebhook }: Context): StandIn {
  const answerOnWebhooks = webhookRegister(secret);

  function show(order: ProviderOrder, status = 200): ApiReply {
    const { minor, currency, reference } = reported(order, faults());
    const json = {
      id: order.id,
      type: 'payment',
      state: STATES[order.state][0],
      amount: minor,
      currency,
      merchant_order_data: { reference },
      checkout_url: pageUrl(order.id),
      payments: paymentsOf(order),
    };
    return { status, json, ...(order.state === 'charged' && { about: 'charged' }) };
  }

  /** With two signatures, as during the rotation of a secret. */
  function emit(order: ProviderOrder, type: string, about: object): void {
    const body = awkwardJson({ event: type, ...about });
    const timestamp = String(Date.now());
    const sign = (key: string): string =>
      `v1=${createHmac('sha256', key).update(`v1.${timestamp}.${body}`).digest('hex')}`;
    const headers = {
      'revolut-request-timestamp': timestamp,
      'revolut-signature': `${sign('retired')},${sign(signingSecretOf(secret))}`,
    };
    sendWebhook({ orderId: order.id, type, headers, body });
  }

  function notify(order: ProviderOrder): void {
    const [, type] = STATES[order.state];
    if (type) emit(order, type, { order_id: order.id });
  }

  function notifyRefund(order: ProviderOrder, { id, state }: Refund): void {
    if (state !== 'PENDING') emit(order, `ORDER_${state}`, { order_id: id });
  }

  /** It has no idempotency key, so a repeat makes another order. */
  function create(body: string): ApiReply {
    const given = newRevolutOrder.safeParse(JSON.parse(body)).data;
    if (!given || (faults().needPostcode && given.shipping?.address.postcode === ''))
      return refuse('validation', 400);
    const { currency, description, redirect_url: returnUrl } = given;
    const { hostname } = new URL(returnUrl);
    if (faults().refuseLocalRedirect && (hostname === 'localhost' || isIP(hostname)))
      return refuse('validation', 400);
    const terms = { minor: given.amount, currency, description, ...given.merchant_order_data };
    const order = newOrder({ ...terms, id: randomUUID(), returnUrl, cancelUrl: null, createKey: null });
    orders.push(order);
    return { ...show(order, 201), about: 'create' };
  }

  function cancel(order: ProviderOrder): ApiReply {
    if (!isPayable(order)) return refuse('cancelling_completed_order');
    notify(Object.assign(order, { state: 'cancelled' }));
    return show(order);
  }

  /** The reply always says that it is under way. Its end comes later, under its own id. */
  function refund(order: ProviderOrder, body: string, key: string | null): ApiReply {
    const { refundIssue, refund: state } = faults();
    const { amount: minor, currency, merchant_order_data: ours } = priced.parse(JSON.parse(body));
    let made = order.refunds.find((each) => key !== null && each.key === key);
    if (!made) {
      if (refundIssue || order.state !== 'charged' || currency !== order.currency)
        return refuse(refundIssue ?? 'order_invalid_state');
      if (refundedSoFar(order) + minor > order.minor) return refuse('refund_amount_exceeded');
      order.refunds.push((made = { id: randomUUID(), key, reference: ours.reference, minor, state }));
      notifyRefund(order, made);
    }
    return { status: 201, json: showRefund(order, { ...made, state: 'PENDING' }), about: 'refund' };
  }

  function answer(call: ApiCall): ApiReply {
    const { path, headers, body } = call;
    if (!secretsMatch(headers.authorization ?? '', `Bearer ${secret}`)) return refuse('unauthenticated', 401);
    if (headers['revolut-api-version'] !== '2026-04-20') return refuse('bad_request', 400);
    if (path.startsWith('/api/webhooks')) return answerOnWebhooks(call) ?? refuse('validation', 400);
    if (path.startsWith('/api/disputes')) return answerOnDisputes(orders, path);
    if (path === '/api/orders') return create(body);
    if (path === '/api/orders?limit=1')
      return { status: 200, json: { orders: orders.slice(-1).map((each) => show(each).json) } };
    const [, id, action] = /^\/api\/orders\/([\w-]+)(?:\/(\w+))?$/.exec(path) ?? [];
    const order = orders.find((each) => each.id === id || each.refunds.some((made) => made.id === id));
    if (!order) return refuse('not_found', 404);
    const made = order.refunds.find((each) => each.id === id);
    if (made) return { status: 200, json: showRefund(order, made) };
    if (action === 'refund') return refund(order, body, headers['idempotency-key']?.toString() ?? null);
    return action === 'cancel' ? cancel(order) : show(order);
  }

  return {
    answer,
    notify,
    notifyRefund,
    notifyDispute: (order, { id, state }) => emit(order, DISPUTES[state][1], { dispute_id: id }),
    choose(order, choice) {
      // Revolut's page has no way back. The shop's address stands in for the browser's back button.
      if (choice === 'cancel') return order.returnUrl;
      const state = ({ approve: 'charged', decline: 'declined', pending: 'pending' } as const)[choice];
      if (isPayable(order)) notify(Object.assign(order, { state, choice }));
      return order.state === 'declined' ? null : order.returnUrl;
    },
  };
}

export const revolutStandIn: StandInKind = { open, keys: (secret) => ({ REVOLUT_SECRET_KEY: secret }) };
