import type { Localized } from './wire';

// Apart from the schemas, so that a front end can read this without loading zod.

interface ProviderRow {
  name: string;
  currency: 'RON' | 'EUR';
  /** The variables that it cannot do without. With none of them set, it is not offered. */
  keys: [string, ...string[]];
  /** The variable that names a webhook which the owner has to make. */
  webhookKey?: string;
  optionalKeys?: string[];
  /** Its API, unless its `urlVariable` names another. */
  urls: { live: string; sandbox: string };
  /** What its webhook is answered with, where an empty 204 would make it send again. */
  webhookReply?: object;
}

/** The settings, variables, webhooks, launch checks, labels and choices of online payment all follow from these two tables. */
const ROWS = {
  paypal: {
    name: 'PayPal',
    currency: 'EUR',
    keys: ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET'],
    webhookKey: 'PAYPAL_WEBHOOK_ID',
    urls: { live: 'https://api-m.paypal.com', sandbox: 'https://api-m.sandbox.paypal.com' },
  },
  revolut: {
    name: 'Revolut',
    currency: 'RON',
    keys: ['REVOLUT_SECRET_KEY'],
    optionalKeys: ['REVOLUT_WEBHOOK_SECRET'],
    urls: { live: 'https://merchant.revolut.com', sandbox: 'https://sandbox-merchant.revolut.com' },
  },
  netopia: {
    name: 'Netopia',
    currency: 'RON',
    keys: ['NETOPIA_API_KEY', 'NETOPIA_POS_SIGNATURE'],
    optionalKeys: ['NETOPIA_INSTALMENTS', 'NETOPIA_PUBLIC_KEY'],
    urls: { live: 'https://secure.mobilpay.ro/pay', sandbox: 'https://secure.sandbox.netopia-payments.com' },
    webhookReply: { errorType: 0, errorCode: 0 },
  },
} satisfies Record<string, ProviderRow>;
export type ProviderName = keyof typeof ROWS;

interface MethodRow {
  provider: ProviderName;
  brand: string;
  /** What people read, where that is more than the brand. */
  label?: Localized;
  icon: 'card' | 'mobile';
  /** Its place among the checkout's choices. */
  place: number;
}

const METHODS = {
  paypal: {
    provider: 'paypal',
    brand: 'PayPal',
    label: { ro: 'PayPal sau card', en: 'PayPal or card' },
    icon: 'card',
    place: 1,
  },
  revolutpay: { provider: 'revolut', brand: 'Revolut', icon: 'mobile', place: 3 },
  googlepay: { provider: 'revolut', brand: 'Google Pay', icon: 'mobile', place: 2 },
  netopia: {
    provider: 'netopia',
    brand: 'Netopia',
    label: { ro: 'Card online, prin Netopia', en: 'Card online, through Netopia' },
    icon: 'card',
    place: 0,
  },
} satisfies Record<string, MethodRow>;
export type OnlineMethod = keyof typeof METHODS;

export const PROVIDERS: Record<ProviderName, ProviderRow> = ROWS;
export const ONLINE_METHODS: Record<OnlineMethod, MethodRow> = METHODS;
export const ONLINE_METHOD_NAMES = Object.keys(METHODS) as OnlineMethod[];
export const PROVIDER_NAMES = Object.keys(ROWS) as ProviderName[];

/** The `failure` of a refund that may have been paid, and that only the provider's own site can tell of. */
export const UNSURE_REFUND = 'outcome_unknown';

export function isOnline(method: string): method is OnlineMethod {
  return Object.hasOwn(METHODS, method);
}

export function providerOf(method: OnlineMethod): ProviderRow {
  return PROVIDERS[ONLINE_METHODS[method].provider];
}

export function urlVariable(provider: ProviderName): string {
  return `${provider.toUpperCase()}_API_URL`;
}

export function allVariables(provider: ProviderName): string[] {
  const { keys, webhookKey = [], optionalKeys = [] } = PROVIDERS[provider];
  return [keys, webhookKey, optionalKeys, urlVariable(provider)].flat();
}

/** The online methods' part of a table that has an entry for each way to pay. */
export function perOnlineMethod<Value>(valueOf: (row: MethodRow) => Value): Record<OnlineMethod, Value> {
  const entries = ONLINE_METHOD_NAMES.map((method) => [method, valueOf(ONLINE_METHODS[method])]);
  return Object.fromEntries(entries) as Record<OnlineMethod, Value>;
}

export function labelOf({ label, brand }: MethodRow): Localized {
  return label ?? { ro: brand, en: brand };
}
