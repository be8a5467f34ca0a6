import { z } from 'zod';
import { bani } from './wire';

/** What `rigshop doctor` reports on, in its order. */
export const CHECKS = [
  'Stock against holds',
  'Stock against its log',
  'Stock value',
  'Purchase orders',
  'Serial numbers',
  'Goods receipts',
  'Sales quotes',
  'Holds against orders',
  'Payments against orders',
  'Goods against payments',
  'Cash book',
  'Margins',
  'Invoices against payments',
  'Invoice numbers',
  'e-Factura',
  'Received invoices',
  'Parked events',
  'Owed work',
] as const;
export type CheckName = (typeof CHECKS)[number];

const time = z.coerce.date();
const holdState = z.enum(['held', 'released', 'consumed']);

const sale = z.object({
  revision: z.int(),
  total: bani,
  /** The hold of its goods, and the state that it should be in. Null for an order with no goods. */
  stock: holdState.nullable(),
  holdId: z.string().nullable(),
  /** What it has heard of from payments. */
  received: bani,
  refunded: bani,
  /** What its invoices less its stornos should come to. */
  invoiceable: bani,
  /** What it holds before its invoice is due, which advance invoices should come to. */
  advance: bani,
  /** Null until the goods leave, and once the sale is off. */
  dispatch: z
    .object({
      leftAt: time,
      lines: z.array(z.object({ line: z.int(), restocked: z.int() })),
      isRamburs: z.boolean(),
      isOnTerms: z.boolean(),
    })
    .nullable(),
});

const refund = z.object({
  amount: bani,
  lines: z.array(z.object({ line: z.union([z.int(), z.string()]), quantity: z.int(), total: bani })),
  createdAt: time,
});

/**
 * What each service says about one order number, for the checks that compare two of them. They are read in this
 * order, since a hold or a payment belongs to a checkout that was written before it.
 */
export const orderFacts = {
  catalog: z.object({ holds: z.array(z.object({ id: z.string(), state: holdState })) }),
  payments: z.object({
    /** The last row's totals. Null when the ledger has no row. */
    ledger: z.object({ received: bani, refunded: bani }).nullable(),
    refunds: z.array(refund),
    reversed: z.array(z.object({ amount: bani, receivedAt: time, reversedAt: time })),
  }),
  /** A number that is being placed, or never was, has no `sale`. */
  orders: z.object({ isPlacing: z.boolean(), sale: sale.nullable() }),
  /** One is exempt while its invoice waits, when other software issues that, and once it is erased. */
  documents: z.object({
    revision: z.int(),
    isExempt: z.boolean(),
    skipsAdvances: z.boolean(),
    invoiced: bani,
  }),
};

/** A service that does not know the number is left out. */
export type OrderFacts = { orderId: string } & {
  [Service in keyof typeof orderFacts]?: z.infer<(typeof orderFacts)[Service]>;
};
