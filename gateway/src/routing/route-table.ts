import { MAX_IMAGE_BYTES, MAX_IMPORT_BYTES } from '@rigshop/contracts/catalog';
import { EVENT_SOURCES, type EventSource } from '@rigshop/contracts/event';
import { MAX_PHOTO_BYTES } from '@rigshop/contracts/orders';
import { MAX_STATEMENT_BYTES } from '@rigshop/contracts/payments';
import { MAX_BODY_BYTES } from '@rigshop/contracts/wire';

export type Owner = EventSource | 'chat' | 'inbox' | 'providers';

/** The noun after `/api/` or `/api/admin/` has one owner, so a new route under it needs no gateway release. */
const NOUNS: Record<Owner, string[]> = {
  catalog: [
    'categories',
    'stock-movements',
    'builds',
    'products',
    'product-slugs',
    'services',
    'facets',
    'images',
    'generate-qr',
    'settings',
  ],
  orders: [
    'orders',
    'order-lookups',
    'order-tasks',
    'order-steps',
    'order-exports',
    'service-orders',
    'service-slots',
    'serials',
    'quotes',
    'coupons',
    'withdrawals',
    'returns',
    'webhook',
    'contact-messages',
  ],
  payments: [
    'payments',
    'payment-methods',
    'paypal',
    'revolut',
    'ledger',
    'sales',
    'statements',
    'bank-credits',
  ],
  documents: [
    'invoice',
    'invoices',
    'warranty',
    'warranties',
    'documents',
    'mails',
    'failed-mails',
    'download-invoice',
    'download-service-invoice',
    'download-warranty',
    'download-service-warranty',
    'email-invoice',
    'email-warranty',
    'generate-warranty',
  ],
  chat: ['chatbot'],
  inbox: ['inbox'],
  providers: ['demo-providers'],
};

const EXCEPTIONS: [RegExp, Owner][] = [
  [/^\/api\/admin\/orders\/[^/]+\/payments(\/|$)/, 'payments'],
  [/^\/api\/orders\/[^/]+\/(complete|ipn)\/?$/, 'payments'],
  ...EVENT_SOURCES.map((source): [RegExp, Owner] => [
    new RegExp(`^/api/admin/(parked-events|overdue-work|launch-checks)/${source}(/|$)`),
    source,
  ]),
];

const OWNER_BY_NOUN = new Map(
  Object.entries(NOUNS).flatMap(([owner, nouns]) => nouns.map((noun) => [noun, owner as Owner] as const)),
);

export function ownerOf(path: string): Owner | undefined {
  const noun = /^\/api\/(?:admin\/)?([^/]+)/.exec(path)?.[1];
  return EXCEPTIONS.find(([pattern]) => pattern.test(path))?.[1] ?? OWNER_BY_NOUN.get(noun ?? '');
}

/** Only staff send anything larger than the usual, and only here. */
const UPLOADS: [RegExp, number][] = [
  [/^\/api\/admin\/service-orders\/\w+\/photos\/?(\?|$)/, MAX_PHOTO_BYTES],
  [/^\/api\/admin\/statements(\/preview)?\/?(\?|$)/, MAX_STATEMENT_BYTES],
  [/^\/api\/admin\/products\/\d+\/images\/?(\?|$)/, MAX_IMAGE_BYTES],
  [/^\/api\/admin\/settings\/images\/?(\?|$)/, MAX_IMAGE_BYTES],
  [/^\/api\/admin\/products\/import(\/\w+)?\/?(\?|$)/, MAX_IMPORT_BYTES],
];

export function bodyLimitOf(url: string): number {
  return UPLOADS.find(([pattern]) => pattern.test(url))?.[1] ?? MAX_BODY_BYTES;
}

/** The catalogue calls that answer every visitor alike. No other call is ever cached. */
export function isCachedCall(path: string): boolean {
  return /^\/api\/(products|product-slugs|services|builds|facets|images|generate-qr|settings)(\/|$)/.test(
    path,
  );
}
