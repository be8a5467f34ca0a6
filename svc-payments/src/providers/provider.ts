import type { Charge } from '@rigshop/contracts/payments';
import type { Language } from '@rigshop/contracts/wire';
import type { Address } from '@rigshop/romania/address';
import type { Report } from '@rigshop/service-kit/connections/keep';
import type { Variables } from '@rigshop/service-kit/connections/keys';
import type { Sql } from '@rigshop/service-kit/database';
import type { IncomingHttpHeaders } from 'node:http';

/** In bani or cents. */
export interface Sum {
  minor: number;
  currency: Charge['currency'];
}

export function formatSum({ minor, currency }: Pick<Terms, 'minor' | 'currency'>): string {
  return `${(minor / 100).toFixed(2)} ${currency}`;
}

export interface Recipient {
  name: string;
  email: string;
  phone: string;
  street: string;
  city: string;
  county: string;
  /** Known only when the buyer wrote it into the address. */
  postcode: string | null;
}

/** In bani. */
export interface SoldLine {
  name: string;
  isGoods: boolean;
  quantity: number;
  unitPrice: number;
  /** After any discount. */
  total: number;
  /** The VAT in its price that reverse charge takes off, under the name that the buyer reads. */
  reverseCharge?: { name: string; amount: number };
}

export interface PaymentRequest {
  /** Ours, and the key that makes a repeat harmless. */
  id: string;
  reference: string;
  charge: Sum;
  description: string;
  /** They add up to the lei that are due. */
  lines: SoldLine[];
  buyer: Pick<Recipient, 'name' | 'email' | 'phone'> & { billingAddress: Address | null };
  /** Null when no parcel is sent. A provider protects the seller only for an address that it was told. */
  shipTo: Recipient | null;
  shopName: string;
  language: Language;
  returnUrl: string;
  cancelUrl: string;
}

/** What the provider says that the payment is for. It is checked before any money is taken or counted. */
export interface Terms {
  minor: number;
  currency: string;
  reference: string;
}

/** What a provider kept, in the smallest unit of its currency. A negative one was given back with a refund. */
export type ProviderFee = Pick<Terms, 'minor' | 'currency'>;

export type Outcome =
  /** The buyer can still pay. `failure` is why their last try did not work. */
  | { state: 'open'; failure: string | null }
  | { state: 'approved'; terms: Terms }
  /** Money is moving, and the answer is seconds away. */
  | { state: 'capturing' }
  /** The provider is reviewing it, which can take days. */
  | { state: 'pending' }
  | { state: 'paid'; terms: Terms; chargeId: string; fees: ProviderFee[] }
  /** `isOurs` when the cause is the shop's account or request, and not the buyer. */
  | { state: 'failed'; failure: string; isOurs: boolean }
  /** `isForgotten` when the provider no longer finds it, which does not say how a review ended. */
  | { state: 'closed'; isForgotten?: true };

export interface RefundRequest {
  key: string;
  chargeId: string;
  charge: Sum;
}

export type RefundOutcome =
  | { state: 'completed' | 'pending'; providerId: string; fees?: ProviderFee[] }
  | { state: 'failed'; failure: string };

/** What a verified webhook is about. It only ever prompts a question to the provider, or an alert. */
export interface Notice {
  /** The provider's ids of payments, charges and refunds. */
  ids: string[];
  /** Set when money was taken back. `refundKey` tells one of our own refunds, where the provider names them. */
  reversal: { cause: string; detail: string; refundKey: string | null; isUnnamedRefund?: boolean } | null;
}

/** Each call throws a `ProviderError` when it gets no clear answer, and then the money may or may not have moved. */
export interface Provider {
  /** A call that needs the keys and changes nothing. */
  tryKeys(): Promise<void>;
  /** Where the keys name their account, the same for all of its secrets. */
  account?: string;
  /** Where its page offers them. The shop is paid in full. */
  maxInstalments?: number;
  /** Whether this payment was made in the account that the keys belong to. */
  knows(providerId: string): Promise<boolean>;
  create(request: PaymentRequest): Promise<{ providerId: string; url: string }>;
  inspect(providerId: string): Promise<Outcome>;
  /** For a provider that takes the money only when asked. Never asking is then the way to cancel. */
  capture?(providerId: string, key: string): Promise<Outcome>;
  /** For a provider that takes the money by itself. The buyer may have been quicker. */
  cancel?(providerId: string): Promise<Outcome>;
  /** It is sent again after a lost reply, and must pay once, unless there is `showsRefund`. */
  refund(request: RefundRequest): Promise<RefundOutcome>;
  /** For a provider whose refunds can finish later. */
  inspectRefund?(providerId: string): Promise<RefundOutcome>;
  /** For a provider that takes no key with a refund: whether it shows this charge as refunded. */
  showsRefund?(chargeId: string): Promise<boolean>;
  /** Null unless the provider signed exactly these bytes. */
  readWebhook(headers: IncomingHttpHeaders, body: Buffer): Promise<Notice | null>;
  /** For a provider whose webhook the shop registers itself. */
  hasWebhook?(): Promise<boolean>;
  /** What to ask at the start and then every ten minutes, by its name in the log. */
  polls?: Record<string, (now: Date) => Promise<Notice[]>>;
  /** For a provider that has a browser SDK. */
  clientToken?(): Promise<string>;
}

/** What an adapter is made from. Every one of its row's `keys` is set. */
export interface Connection {
  url: string;
  variables: Variables;
  webhookUrl: string;
  report: Report;
  sql: Sql;
}

export class ProviderError extends Error {
  constructor(
    /** The provider's own code, when it refused. Null when it was silent. */
    readonly refusal: string | null,
    message: string,
  ) {
    super(message);
  }
}
