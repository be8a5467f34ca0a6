import { serialEvents, type MovedSerials, type PlacedUnit } from '@rigshop/contracts/orders';
import { codeKey } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { keepDevice } from '../supplier-warranty/keep-device';
import { followOrder, type OrderWord } from './follow-order';
import { addUnits, findUnits, lockUnits, placeUnits } from './units';

/** Gives nothing for a word that a later one has overtaken. */
async function hear(
  sql: Sql,
  { orderId, revision }: MovedSerials,
  { serial, place }: PlacedUnit,
): Promise<OrderWord | undefined> {
  const [heard] = await rows<Pick<OrderWord, 'earlier' | 'others'>>(
    sql,
    `WITH heard AS (
       INSERT INTO unit_orders (serial_key, order_id, revision, place) VALUES ($1, $2, $3, $4)
       ON CONFLICT (serial_key, order_id) DO UPDATE SET (revision, place, heard_at) = ($3, $4, now())
       WHERE unit_orders.revision < $3 AND NOT unit_orders.is_settled RETURNING place)
     SELECT (SELECT place FROM unit_orders WHERE serial_key = $1 AND order_id = $2) AS earlier,
       (SELECT coalesce(json_agg(json_build_object('orderId', order_id, 'place', place) ORDER BY heard_at DESC), '[]')
        FROM unit_orders WHERE serial_key = $1 AND order_id <> $2 AND NOT is_settled) AS others
     FROM heard`,
    [codeKey(serial), orderId, revision, place],
  );
  return heard && { ...heard, orderId, place };
}

async function moveSerials(sql: Sql, moved: MovedSerials): Promise<void> {
  // A new unit's row takes a share of its product's lock, which comes before the units' own.
  await sql.query('SELECT FROM products WHERE id = ANY ($1) ORDER BY id FOR KEY SHARE', [
    moved.units.map(({ productId }) => productId),
  ]);
  await lockUnits(sql);
  const known = await findUnits(
    sql,
    moved.units.map(({ serial }) => serial),
  );
  for (const placed of moved.units) {
    const unit = known.get(codeKey(placed.serial));
    const word = await hear(sql, moved, placed);
    const next = word && followOrder(unit, word);
    if (!next || (next.state === unit?.state && next.orderId === unit.orderId)) continue;
    if (unit && unit.state !== 'removed') await placeUnits(sql, [unit], { ...next, cause: 'order' });
    else await addUnits(sql, [placed], { ...next, cause: 'order' });
  }
}

export const serialSubscription: Subscription = {
  source: 'orders',
  topic: 'serials',
  handlers: [on(serialEvents.moved, moveSerials), on(serialEvents.deviceKept, keepDevice)],
};
