import type { Db } from '@rigshop/service-kit/operations';

/** A product whose stock is not tracked has a movement of no units. */
const FAULTS = `
  WITH line AS (
    SELECT number, reversed_at, product_id, quantity, cost, movement_id, reversal_movement_id
    FROM goods_receipt_lines JOIN goods_receipts ON goods_receipts.id = receipt_id WHERE quantity > 0),
  used AS (
    SELECT split_part(own, '-', 1) AS series, split_part(own, '-', 2) AS digits
    FROM goods_receipts, unnest(ARRAY[number, reversal_number]) AS own WHERE own IS NOT NULL)
  SELECT format('%s has %s of product %s, and its movement does not', number, quantity, line.product_id) AS text
  FROM line LEFT JOIN stock_values AS came USING (movement_id)
  WHERE came.product_id IS DISTINCT FROM line.product_id OR came.cause <> 'received' OR came.units NOT IN (0, quantity)
  UNION ALL
  SELECT format('%s and the stock value disagree on what product %s cost', number, line.product_id)
  FROM line JOIN stock_values AS came USING (movement_id)
  WHERE came.stated_cost IS DISTINCT FROM CASE WHEN reversed_at IS NULL THEN line.cost END
  UNION ALL
  SELECT format('%s is reversed, and product %s did not leave the stock', number, line.product_id)
  FROM line LEFT JOIN stock_values AS went ON went.movement_id = reversal_movement_id
  WHERE reversed_at IS NOT NULL AND (went.undoes IS DISTINCT FROM line.movement_id OR went.units NOT IN (0, -quantity))
  UNION ALL
  SELECT format('Movement %s of product %s belongs to no receipt', movement_id, product_id) FROM stock_values AS moved
  WHERE (cause = 'received' AND NOT EXISTS (SELECT FROM line WHERE movement_id = moved.movement_id))
    OR (cause = 'receipt_reversed' AND NOT EXISTS (SELECT FROM line WHERE reversal_movement_id = moved.movement_id))
  UNION ALL
  SELECT format('Series %s has reached number %s, and has %s documents up to number %s', series, coalesce(last_number, 0),
    count(digits), coalesce(max(digits::int), 0))
  FROM goods_receipt_counters FULL JOIN used USING (series) GROUP BY series, last_number
  HAVING (count(digits), max(digits::int)) IS DISTINCT FROM (last_number::bigint, last_number)
  ORDER BY 1`;

export async function receiptsAgainstStock(db: Db): Promise<string[]> {
  return (await db.query<{ text: string }>(FAULTS)).map(({ text }) => text);
}
