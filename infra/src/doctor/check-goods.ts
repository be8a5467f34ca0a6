import type { RefundedLine } from '@rigshop/contracts/orders';
import { sum } from '@rigshop/money';
import { HAS_LEFT, IS_VOID, lei, type Check, type Finding } from './finding';

interface Dispatched {
  id: string;
  total: number;
  leftAt: string;
  restocked: number[];
}

interface Refund {
  amount: number;
  lines: RefundedLine[];
  createdAt: string;
}

interface Money {
  id: string;
  received: number;
  refunds: Refund[];
  reversed: { amount: number; receivedAt: string; reversedAt: string }[];
}

/** What was refunded before dispatch should have stayed on the shelf. This is the worth of what did not, and is not back. */
function refundedYetSent({ leftAt, restocked }: Dispatched, refunds: Refund[]): number {
  const early = refunds
    .filter(({ createdAt }) => new Date(createdAt) < new Date(leftAt))
    .flatMap(({ lines }) => lines);
  return sum(
    restocked.map((kept, line) => {
      const named = early.filter((each) => each.line === line);
      const units = sum(named.map(({ quantity }) => quantity));
      return units > kept ? Math.round((sum(named.map(({ total }) => total)) * (units - kept)) / units) : 0;
    }),
  );
}

/** A courier is not asked to collect what seemed paid when the parcel left. */
function wronglyPrepaid({ leftAt }: Dispatched, reversed: Money['reversed']): number {
  const left = new Date(leftAt);
  const stood = reversed.filter(
    ({ receivedAt, reversedAt }) => new Date(receivedAt) < left && left < new Date(reversedAt),
  );
  return sum(stood.map(({ amount }) => amount));
}

/** By the ledger, whatever the order has heard. Ramburs is the courier's to collect, and has a list of its own. */
export const goodsAgainstPayments: Check = async (cluster) => {
  const orders = await cluster.query<Dispatched & { isRamburs: boolean }>(
    'orders',
    `SELECT id, (pricing ->> 'total')::float AS total, dispatch ->> 'leftAt' AS "leftAt", dispatch -> 'restocked' AS restocked,
       details @> '{"paymentMethod": "cash", "deliveryMethod": "delivery"}' AS "isRamburs"
     FROM orders WHERE ${HAS_LEFT} AND NOT ${IS_VOID}`,
  );
  const accounts = await cluster.query<Money>(
    'payments',
    `SELECT order_id AS id,
       coalesce((SELECT total_received FROM ledger WHERE order_id = accounts.order_id ORDER BY position DESC LIMIT 1), 0)::float AS received,
       ARRAY(SELECT json_build_object('amount', amount, 'lines', lines, 'createdAt', created_at)
             FROM refunds WHERE order_id = accounts.order_id) AS refunds,
       ARRAY(SELECT json_build_object('amount', receipt.amount, 'receivedAt', receipt.recorded_at, 'reversedAt', correction.recorded_at)
             FROM ledger AS receipt JOIN ledger AS correction ON correction.corrects_id = receipt.id
             WHERE receipt.order_id = accounts.order_id AND receipt.kind = 'receipt') AS reversed
     FROM accounts`,
  );
  const moneyOf = new Map(accounts.map((money) => [money.id, money]));

  return orders.flatMap((order): Finding[] => {
    const { received = 0, refunds = [], reversed = [] } = moneyOf.get(order.id) ?? {};
    const paid = order.isRamburs
      ? Math.max(received, order.total - wronglyPrepaid(order, reversed))
      : received;
    const held = paid - sum(refunds.map(({ amount }) => amount));
    const sold = order.total - sum(refunds.flatMap(({ lines }) => lines.map(({ total }) => total)));
    const missing = sold + refundedYetSent(order, refunds) - held;
    return missing > 0 ? [{ text: `The goods of order ${order.id} left with ${lei(missing)} not paid` }] : [];
  });
};
