import { LEFT_STATES, VOID_STATES } from '@rigshop/contracts/standing';
import { countRows, type Db, type Operations } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { tables } from './db/tables';

const HAS_LEFT = `fulfilment_state = ANY ('{${LEFT_STATES.join()}}')`;
const IS_VOID = `fulfilment_state = ANY ('{${VOID_STATES.join()}}')`;

/** What was paid for or has left is invoiced, less what was refunded. A cancelled sale nets to nothing. */
const ORDER_FACTS = `
  SELECT id AS "orderId", stage IN ('placing', 'reholding') AS "isPlacing",
    CASE WHEN orders.id IS NOT NULL THEN json_build_object(
      'revision', revision, 'total', pricing -> 'total', 'holdId', hold_id,
      'stock', CASE WHEN NOT pricing -> 'lines' @> '[{"type": "product"}]' THEN NULL
        WHEN fulfilment_state = 'cancelled' THEN 'released' WHEN ${HAS_LEFT} THEN 'consumed' ELSE 'held' END,
      'received', account -> 'totalReceived',
      'refunded', (SELECT coalesce(sum(amount::bigint), 0)
        FROM jsonb_path_query(account, '$.refunds[*] ? (@.state == "completed").amount') AS amount),
      'invoiceable', CASE WHEN details -> 'billingAddress' = 'null' OR ${IS_VOID} THEN 0
        WHEN was_paid OR ${HAS_LEFT} THEN (pricing -> 'total')::bigint -
          (SELECT coalesce(sum(total::bigint), 0) FROM jsonb_path_query(account, '$.refunds[*].lines[*].total') AS total)
        ELSE 0 END,
      'dispatch', CASE WHEN ${HAS_LEFT} AND NOT ${IS_VOID} THEN json_build_object(
        'leftAt', dispatch -> 'leftAt', 'restocked', dispatch -> 'restocked',
        'isRamburs', details @> '{"paymentMethod": "cash", "deliveryMethod": "delivery"}') END
    ) END AS sale
  FROM checkouts LEFT JOIN orders USING (id)`;

export const orders = {
  tables: { ...EVENT_TABLE_RULES, ...tables },
  orderFacts: ORDER_FACTS,
  follows: { source: 'payments', types: '^payment\\.' },
  pauses: true,

  countOrdersAndJobs: (db: Db): Promise<number> => countRows(db, 'orders'),
  countCoupons: (db: Db): Promise<number> => countRows(db, 'coupons'),
  /** For the drill. */
  statuses: (db: Db): Promise<{ id: string; status: string }[]> =>
    db.query('SELECT id, status FROM order_listings'),
} satisfies Operations;
