import type { IncomingHttpHeaders } from 'node:http';
import type { Faults } from './faults';

export interface ApiCall {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface ApiReply {
  status: number;
  json: object;
  /** Lets `dropReplies` choose it. */
  about?: Faults['dropReplies'][number];
}

export interface Webhook {
  orderId: string;
  type: string;
  headers: Record<string, string>;
  body: string;
}

/** A payment as the provider keeps it. Amounts are in bani or cents. */
export interface ProviderOrder {
  id: string;
  minor: number;
  currency: string;
  reference: string;
  description: string;
  returnUrl: string;
  cancelUrl: string | null;
  /** `approved` exists only at PayPal, which waits for a capture. */
  state: 'waiting' | 'declined' | 'approved' | 'pending' | 'charged' | 'failed' | 'cancelled' | 'expired';
  /** What the buyer chose on the approval page, which PayPal acts on at the capture. */
  choice: Choice | null;
  createKey: string | null;
  captureKey: string | null;
  dispute?: Dispute;
  refunds: {
    id: string;
    key: string | null;
    reference: string | null;
    minor: number;
    state: Faults['refund'];
  }[];
}

export interface Dispute {
  id: string;
  state: 'needs_response' | 'under_review' | 'won' | 'lost';
}

export type Choice = 'approve' | 'decline' | 'pending' | 'cancel';

export interface Context {
  secret: string;
  /** Oldest first. */
  orders: ProviderOrder[];
  faults: () => Faults;
  pageUrl: (orderId: string) => string;
  sendWebhook: (webhook: Webhook) => void;
}

export interface StandIn {
  answer(call: ApiCall): ApiReply;
  /** The buyer's choice on the approval page. Answers with where their browser goes next, or null to stay. */
  choose(order: ProviderOrder, choice: Choice): string | null;
  /** Tells the shop, by webhook, how an order now stands. */
  notify(order: ProviderOrder): void;
  notifyRefund(order: ProviderOrder, refund: ProviderOrder['refunds'][number]): void;
  notifyDispute(order: ProviderOrder, dispute: Dispute): void;
}

export interface StandInKind {
  open(context: Context): StandIn;
  /** The values of the provider's variables that it accepts. */
  keys(secret: string): Record<string, string>;
}

export function newOrder(
  given: Omit<ProviderOrder, 'state' | 'choice' | 'captureKey' | 'refunds'>,
): ProviderOrder {
  return { ...given, state: 'waiting', choice: null, captureKey: null, refunds: [] };
}

export function isPayable({ state }: ProviderOrder): boolean {
  return state === 'waiting' || state === 'declined';
}

export function refundedSoFar({ refunds }: ProviderOrder): number {
  return refunds.filter(({ state }) => state !== 'FAILED').reduce((total, { minor }) => total + minor, 0);
}

export function reported(
  order: ProviderOrder,
  { tamper }: Faults,
): Pick<ProviderOrder, 'minor' | 'currency' | 'reference'> {
  return {
    minor: order.minor - (tamper === 'amount' ? 1 : 0),
    currency: tamper === 'currency' ? 'USD' : order.currency,
    reference: tamper === 'reference' ? 'ANOTHER-ORDER' : order.reference,
  };
}

/** Valid JSON that changes when it is parsed and written again, as a provider's may. */
export function awkwardJson(event: object): string {
  return JSON.stringify(event).replace(/^\{/, '{ "version":1.0 ,"note":"\\u0219 ș",  ');
}
