import { salesQuoteNumber } from '@rigshop/contracts/sales-quote-rules';
import { LEFT_STATES, OPEN_RETURN_STATES, VOID_STATES } from '@rigshop/contracts/order-rules';
import { countRows, type Db, type Operations } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { tables } from './db/tables';

const HAS_LEFT = `fulfilment_state = ANY ('{${LEFT_STATES.join()}}')`;
const WAS_SENT_UNPAID =
  "payment_terms ->> 'dueOn' IS NOT NULL OR EXISTS (SELECT FROM awbs WHERE order_id = orders.id AND shipment IS NOT NULL AND ramburs > 0)";
const IS_VOID = `fulfilment_state = ANY ('{${VOID_STATES.join()}}')`;

const IS_CHARGEABLE = `(was_paid OR ${HAS_LEFT} OR ${WAS_SENT_UNPAID})`;
const IS_UNBILLED = `(details -> 'billingAddress' = 'null' OR ${IS_VOID})`;
const IS_WITHDRAWN_FROM = `EXISTS (SELECT FROM returns WHERE order_id = orders.id AND returns.state = ANY ('{${OPEN_RETURN_STATES.join()}}'))`;

const sumOf = (path: string): string =>
  `(SELECT coalesce(sum(part::bigint), 0) FROM jsonb_path_query(account, '${path}') AS part)`;
const PRICE_LEFT = `total - ${sumOf('$.refunds[*].lines[*].total')}`;
const HELD = `${sumOf('$.totalReceived')} - ${sumOf('$.refunds[*].amount')}`;

const ITS_LINES = 'FROM order_lines WHERE order_id = orders.id AND quantity > 0';

/** What was paid for or has left is invoiced, less what was refunded. A cancelled sale nets to nothing. */
const ORDER_FACTS = `
  SELECT id AS "orderId", stage IN ('placing', 'reholding') AS "isPlacing",
    CASE WHEN coalesce(orders.id, jobs.id) IS NOT NULL THEN json_build_object(
      'revision', coalesce(orders.revision, jobs.revision), 'total', coalesce(total, 0), 'holdId', coalesce(orders.hold_id, jobs.hold_id),
      'stock', CASE WHEN claim #> '{parts,0}' IS NULL AND NOT EXISTS (SELECT ${ITS_LINES} AND type = 'product') THEN NULL
        WHEN coalesce(orders.cancel_reason, jobs.cancel_reason) IS NOT NULL THEN 'released'
        WHEN ${HAS_LEFT} OR state = 'collected' THEN 'consumed' ELSE 'held' END,
      'received', coalesce(account -> 'totalReceived', '0'),
      'refunded', (SELECT coalesce(sum(amount::bigint), 0)
        FROM jsonb_path_query(account, '$.refunds[*] ? (@.state == "completed").amount') AS amount),
      'invoiceable', CASE WHEN ${IS_UNBILLED} THEN 0 WHEN ${IS_CHARGEABLE} THEN ${PRICE_LEFT} ELSE 0 END,
      'advance', CASE WHEN ${IS_UNBILLED} OR ${IS_CHARGEABLE} OR ${IS_WITHDRAWN_FROM} THEN 0
        ELSE greatest(least(${HELD}, ${PRICE_LEFT}), 0) END,
      'dispatch', CASE WHEN ${HAS_LEFT} AND NOT ${IS_VOID} THEN json_build_object(
        'leftAt', coalesce(jsonb_path_query_first(timeline, '$[*] ? (@.state == "collected").at'),
          (SELECT to_jsonb(min(left_at)) FROM shipments WHERE order_id = orders.id)),
        'lines', (SELECT json_agg(json_build_object('line', line, 'restocked', restocked)) ${ITS_LINES}),
        'isOnTerms', payment_terms IS NOT NULL,
        'isRamburs', details ->> 'paymentMethod' = 'cash' AND coalesce(details ->> 'deliveryMethod', 'pickup') <> 'pickup') END
    ) END AS sale
  FROM checkouts LEFT JOIN orders USING (id) LEFT JOIN jobs USING (id)`;

/** An order that was edited or repriced since has moved on from its quote. */
async function checkSalesQuotes(db: Db): Promise<string[]> {
  const faults = await db.query<{ id: number; fault: string }>(
    `SELECT quote.id, 'became order ' || order_id || ' at another total' AS fault
     FROM sales_quotes AS quote JOIN orders ON orders.id = order_id
     WHERE repricing IS NULL AND total <> (pricing ->> 'total')::bigint
     UNION ALL SELECT id, 'is missing from the list, or has another state there'
     FROM sales_quotes AS quote LEFT JOIN sales_quote_listings AS listing USING (id)
     WHERE listing.state IS DISTINCT FROM quote.state ORDER BY id`,
  );
  return faults.map(({ id, fault }) => `Quote ${salesQuoteNumber(id)} ${fault}`);
}

export const orders = {
  tables: { ...EVENT_TABLE_RULES, ...tables },
  checks: { 'Sales quotes': checkSalesQuotes },
  orderFacts: ORDER_FACTS,
  follows: { source: 'payments', types: '^payment\\.' },
  pauses: true,

  countOrdersAndJobs: (db: Db): Promise<number> => countRows(db, 'order_listings'),
  countCoupons: (db: Db): Promise<number> => countRows(db, 'coupons'),
  /** For the drill. */
  statuses: (db: Db): Promise<{ id: string; status: string }[]> =>
    db.query('SELECT id, status FROM order_listings'),
} satisfies Operations;
