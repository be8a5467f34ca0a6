import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { Ledger, Refunds } from '../db/schema';
import { attribute, namesOf } from './attribute';

/** An item goes by the name in its latest order. */
export async function nameItems(sql: Sql, order: OrderSnapshot): Promise<void> {
  const names = [...namesOf(order)].map(([item, name]) => ({ item, name }));
  await sql.query(
    `INSERT INTO sale_items SELECT item, name, $2 FROM jsonb_to_recordset($1) AS given (item int, name jsonb) ORDER BY item
     ON CONFLICT (item) DO UPDATE SET name = excluded.name, named_at = $2 WHERE sale_items.named_at < $2`,
    [JSON.stringify(names), order.createdAt],
  );
}

/**
 * Writes an order's sale lines anew from its ledger. Every ledger row comes back as an event of the
 * order, so this follows each one, and a revision that arrives late changes nothing.
 */
export async function countSale(sql: Sql, order: OrderSnapshot): Promise<void> {
  const orderId = order.id;
  const isNews = await rows(
    sql,
    'UPDATE accounts SET counted_revision = $2 WHERE order_id = $1 AND counted_revision < $2 RETURNING order_id',
    [orderId, order.revision],
  );
  if (isNews.length === 0) return;
  const ledger = await sql.find(Ledger, { where: { orderId }, order: { position: 'ASC' } });
  if (ledger.length === 0) return;

  const lines = attribute(order, { ledger, refunds: await sql.findBy(Refunds, { orderId }) });
  await nameItems(sql, order);
  await sql.query(
    `WITH emptied AS (DELETE FROM sale_lines WHERE order_id = $1)
     INSERT INTO sale_lines (order_id, day, item, units, amount)
     SELECT $1, * FROM jsonb_to_recordset($2) AS line (day date, item int, units int, amount bigint)`,
    [orderId, JSON.stringify(lines)],
  );
}
