import { migration } from '@rigshop/service-kit/migration';

/** A return whose refund has failed is open again, with its deadline. */
const REOPEN_RETURNS = `
  WITH reopened AS (
    UPDATE orders SET returns = (
      SELECT jsonb_agg(CASE
        WHEN request ->> 'state' = 'refunded' AND EXISTS (
          SELECT FROM jsonb_array_elements(account -> 'refunds') AS refund
          WHERE refund ->> 'state' = 'failed' AND (refund -> 'returnId' = request -> 'id'
            OR (refund -> 'returnId' = 'null' AND fulfilment_state IN ('cancelled', 'refused', 'lost'))))
        THEN request || jsonb_build_object('state', CASE request -> 'wasReceived' WHEN 'true' THEN 'received' ELSE 'requested' END)
        ELSE request END ORDER BY place)
      FROM jsonb_array_elements(returns) WITH ORDINALITY AS listed (request, place))
    WHERE returns <> '[]' AND account -> 'refunds' @> '[{"state": "failed"}]'
    RETURNING id, returns),
  due AS (
    SELECT id, min(request ->> 'refundBy') AS day FROM reopened, jsonb_array_elements(returns) AS request
    WHERE request ->> 'state' IN ('requested', 'received') GROUP BY id)
  UPDATE order_listings SET deadline = least(deadline, day),
    flags = array_remove(flags, 'return_open') || '{return_open}',
    tasks = array_remove(tasks, 'settle_return') || '{settle_return}'
  FROM due WHERE due.id = order_listings.id`;

const UNFLAG_COUNTER_SALES = `
  UPDATE order_listings SET flags = array_remove(flags, 'billing_address_missing')
  FROM orders WHERE orders.id = order_listings.id AND 'billing_address_missing' = ANY (flags)
    AND account ->> 'fiscalReceipt' IS NOT NULL`;

const FLAG_GOODS_THAT_LEFT_UNPAID = `
  UPDATE order_listings SET
    flags = array_remove(flags, 'partly_paid') || '{partly_paid}',
    tasks = array_remove(tasks, 'decide_money') || '{decide_money}'
  FROM orders WHERE orders.id = order_listings.id AND outstanding > 0
    AND fulfilment_state IN ('shipped', 'delivered', 'picked_up')
    AND (payment_method, delivery_method) <> ('cash', 'delivery')`;

/** What such an order holds is owed back, and nothing more is due. */
const STOP_ASKING_FOR_WITHDRAWN = `
  UPDATE order_listings SET outstanding = 0,
    flags = array_replace(flags, 'partly_paid', 'paid_but_cancelled')
  FROM orders WHERE orders.id = order_listings.id AND 'return_open' = ANY (flags) AND NOT was_paid
    AND fulfilment_state IN ('open', 'confirmed', 'ready_for_pickup')`;

export const holdGoodsForRefunds = migration(
  'HoldGoodsForRefunds1798594757501',
  'ALTER TABLE orders ADD awaited_sequence int NOT NULL DEFAULT 0',
  REOPEN_RETURNS,
  UNFLAG_COUNTER_SALES,
  FLAG_GOODS_THAT_LEFT_UNPAID,
  STOP_ASKING_FOR_WITHDRAWN,
);
