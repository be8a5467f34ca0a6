import { secretsMatch } from '@rigshop/service-kit/seal';
import { createHash, randomInt, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { PUBLIC_KEY, tokenFor } from './netopia-token';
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

const STATUSES: Record<ProviderOrder['state'], number> = {
  waiting: 1,
  approved: 15,
  declined: 12,
  pending: 13,
  charged: 5,
  failed: 12,
  cancelled: 23,
  expired: 23,
};
const DISPUTES: Record<Dispute['state'], number> = { needs_response: 9, under_review: 16, lost: 10, won: 5 };
const [AUTHORISED, REFUNDED] = [3, 8];

const party = z.object({
  email: z.string(),
  phone: z.string(),
  firstName: z.string().min(1),
  lastName: z.string().min(1),
  city: z.string(),
  country: z.int(),
  state: z.string(),
  postalCode: z.string(),
  details: z.string(),
});
const start = z.object({
  config: z.object({ notifyUrl: z.url(), redirectUrl: z.url(), cancelUrl: z.url(), language: z.string() }),
  payment: z.object({ instrument: z.object({ type: z.literal('card') }) }),
  order: z.object({
    posSignature: z.string(),
    orderID: z.string(),
    dateTime: z.iso.datetime({ offset: true }),
    description: z.string(),
    amount: z.number().positive(),
    currency: z.literal('RON'),
    billing: party,
    shipping: party.optional(),
  }),
});
const operation = z.object({
  ntpID: z.string(),
  posID: z.string().optional(),
  amount: z.number().optional(),
});

export function posOf(secret: string): string {
  const digits = createHash('sha256').update(`pos ${secret}`).digest('hex').toUpperCase();
  return [0, 4, 8, 12, 16].map((at) => digits.slice(at, at + 4)).join('-');
}

function refuse(status: number, code: string): ApiReply {
  return { status, json: { code, message: 'Refused' } };
}

/** What Netopia shows after a part refund is not documented. Here it is the least helpful: nothing. */
function statusOf(order: ProviderOrder): number {
  if (order.dispute) return DISPUTES[order.dispute.state];
  return refundedSoFar(order) === order.minor ? REFUNDED : STATUSES[order.state];
}

function open({ secret, orders, faults, pageUrl, sendWebhook }: Context): StandIn {
  const pos = posOf(secret);

  function describe(order: ProviderOrder, status: number): object {
    const { minor, currency, reference: orderID } = reported(order, faults());
    const payment = { ntpID: order.id, status, amount: minor / 100, currency };
    return { order: { orderID }, payment: { ...payment, paymentURL: pageUrl(order.id) } };
  }

  function show(order: ProviderOrder, code: string, about?: ApiReply['about']): ApiReply {
    return {
      status: 200,
      json: { ...describe(order, statusOf(order)), error: { code, message: '' } },
      about,
    };
  }

  function emit(order: ProviderOrder, status: number): void {
    const body = awkwardJson(describe(order, status));
    const headers = { 'verification-token': tokenFor(pos, body) };
    sendWebhook({ orderId: order.id, type: String(status), headers, body });
  }

  /** A payment is announced as authorised, and is captured by the time that anyone asks. */
  function notify(order: ProviderOrder): void {
    emit(order, order.state === 'charged' ? AUTHORISED : STATUSES[order.state]);
  }

  function create(body: unknown): ApiReply {
    const given = start.safeParse(body).data;
    if (given?.order.posSignature !== pos) return refuse(400, '99');
    const { orderID: reference, amount, currency, description } = given.order;
    const minor = Math.round(amount * 100);
    const known = orders.find((each) => each.reference === reference);
    if (known) return show(known, known.minor === minor ? '56' : '99');
    const { redirectUrl: returnUrl, cancelUrl } = given.config;
    const id = String(randomInt(1e11, 1e12));
    const order = newOrder({
      id,
      minor,
      currency,
      reference,
      description,
      returnUrl,
      cancelUrl,
      createKey: null,
    });
    const { startIssue } = faults();
    if (startIssue) return show(order, startIssue);
    orders.push(order);
    return show(order, '101', 'create');
  }

  /** It has no idempotency key, so a repeat pays again. */
  function credit(order: ProviderOrder, minor: number): ApiReply {
    const { refundIssue, refund: state } = faults();
    if (refundIssue || state === 'FAILED') return show(order, refundIssue ?? '99');
    if (order.state !== 'charged') return show(order, '53');
    if (minor < 1 || refundedSoFar(order) + minor > order.minor) return show(order, '54');
    order.refunds.push({ id: randomUUID(), key: null, reference: null, minor, state: 'COMPLETED' });
    emit(order, REFUNDED);
    return show(order, '00', 'refund');
  }

  function answer({ path, headers, body }: ApiCall): ApiReply {
    if (!secretsMatch(headers.authorization ?? '', secret)) return refuse(401, '401');
    if (path === '/payment/card/start') return create(JSON.parse(body));
    const { ntpID, posID, amount = 0 } = operation.parse(JSON.parse(body));
    const order = orders.find(({ id }) => id === ntpID);
    if (order && path === '/operation/credit') return credit(order, Math.round(amount * 100));
    if (!order || posID !== pos) return refuse(400, '99');
    if (path === '/operation/expire') {
      if (!isPayable(order)) return show(order, '99');
      notify(Object.assign(order, { state: 'cancelled' }));
    }
    return show(order, '00', order.state === 'charged' ? 'charged' : undefined);
  }

  return {
    answer,
    notify,
    notifyRefund: (order) => emit(order, REFUNDED),
    notifyDispute: (order) => emit(order, statusOf(order)),
    choose(order, choice) {
      if (choice === 'cancel') return order.cancelUrl;
      const state = ({ approve: 'charged', decline: 'declined', pending: 'pending' } as const)[choice];
      if (isPayable(order)) notify(Object.assign(order, { state, choice }));
      return order.state === 'declined' ? null : order.returnUrl;
    },
  };
}

export const netopiaStandIn: StandInKind = {
  open,
  keys: (secret) => ({
    NETOPIA_API_KEY: secret,
    NETOPIA_POS_SIGNATURE: posOf(secret),
    NETOPIA_INSTALMENTS: '12',
    NETOPIA_PUBLIC_KEY: PUBLIC_KEY,
  }),
};
