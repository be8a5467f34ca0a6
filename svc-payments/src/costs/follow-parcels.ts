import { COURIERS } from '@rigshop/contracts/couriers';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { minus } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { Costs } from '../db/costs';

/** False for a revision that is not the newest. The row's lock makes an order's events take turns. */
async function keepNumbers(
  sql: Sql,
  { id, revision, awbs = [], shipments }: OrderSnapshot,
): Promise<boolean> {
  const numbers = [
    ...awbs.map(({ number }) => number),
    ...shipments.map(({ trackingNumber }) => trackingNumber),
  ].flatMap((number) => number?.replaceAll(' ', '').toUpperCase() ?? []);
  const kept = await rows(
    sql,
    `INSERT INTO order_parcels AS known VALUES ($1, $2, $3)
     ON CONFLICT (order_id) DO UPDATE SET revision = $2, numbers = $3 WHERE known.revision < $2 RETURNING order_id`,
    [id, revision, [...new Set(numbers)]],
  );
  return kept.length > 0;
}

/** Learns an order's tracking numbers, and adds what brings each AWB's costs to its price, or to nothing once it is cancelled. */
export async function followParcels(sql: Sql, order: OrderSnapshot, now: Date): Promise<void> {
  const { id: orderId, awbs = [], shipments } = order;
  if (awbs.length + shipments.length === 0 || !(await keepNumbers(sql, order)) || awbs.length === 0) return;
  const costs = await sql.findBy(Costs, { orderId, kind: 'parcel' });
  for (const { id: awbId, courier, number, state, cost } of awbs) {
    const counted = costs.filter((each) => each.awbId === awbId).map((each) => each.amount);
    const amount = minus(state === 'cancelled' ? 0 : (cost ?? 0), ...counted);
    const about = { awbId, payee: COURIERS[courier].name, reference: `AWB ${number}` };
    if (amount !== 0) await sql.insert(Costs, { ...about, orderId, kind: 'parcel', amount, recordedAt: now });
  }
}
