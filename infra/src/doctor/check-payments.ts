import { lei, type Check, type Finding } from './finding';

interface Totals {
  id: string;
  received: number;
  refunded: number;
}

export const paymentsAgainstOrders: Check = async (cluster) => {
  const ledger = await cluster.query<Totals & { sum: number }>(
    'payments',
    `SELECT DISTINCT ON (order_id) order_id AS id, total_received::float AS received, total_refunded::float AS refunded,
       sum(amount) OVER (PARTITION BY order_id)::float AS sum
     FROM ledger ORDER BY order_id, position DESC`,
  );
  const unrecorded = await cluster.query<{ id: string }>(
    'payments',
    `SELECT order_id AS id FROM attempts WHERE state = 'paid' AND NOT EXISTS (SELECT FROM ledger WHERE attempt_id = attempts.id)`,
  );
  const orders = await cluster.query<Totals>(
    'orders',
    `SELECT id, (account ->> 'totalReceived')::float AS received,
       (SELECT coalesce(sum((refund ->> 'amount')::float), 0) FROM jsonb_array_elements(account -> 'refunds') AS refund
        WHERE refund ->> 'state' = 'completed') AS refunded
     FROM orders`,
  );
  const ledgerOf = new Map(ledger.map((totals) => [totals.id, totals]));
  const known = new Set(orders.map(({ id }) => id));
  const inWords = ({ received, refunded }: Omit<Totals, 'id'>): string =>
    `${lei(received)} received and ${lei(refunded)} refunded`;

  return [
    ...unrecorded.map(({ id }) => ({
      text: `Order ${id} was charged online, and the ledger has no row for it`,
    })),
    ...ledger
      .filter(({ received, refunded, sum }) => received - refunded !== sum)
      .map((totals) => ({
        text: `Order ${totals.id}'s ledger rows add up to ${lei(totals.sum)}, and its totals say ${inWords(totals)}`,
      })),
    ...ledger
      .filter(({ id }) => !known.has(id))
      .map(({ id }) => ({ text: `The ledger has money for order ${id}, which does not exist` })),
    ...orders.flatMap((order): Finding[] => {
      const totals = ledgerOf.get(order.id) ?? { received: 0, refunded: 0 };
      if (totals.received === order.received && totals.refunded === order.refunded) return [];
      const text = `Order ${order.id} shows ${inWords(order)}, and the ledger has ${inWords(totals)}`;
      return [{ text, awaits: { orderId: order.id, consumer: 'orders' } }];
    }),
  ];
};
