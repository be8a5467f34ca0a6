import type { Address } from '@rigshop/romania/address';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { migration } from '@rigshop/service-kit/migration';
import { townKey } from '../../places/town-key';

async function keyWaitingOrders(sql: Sql): Promise<void> {
  const waiting = await rows<{ id: string; address: Address }>(
    sql,
    `SELECT id, details -> 'shippingAddress' AS address FROM orders
     WHERE fulfilment_state IN ('open', 'confirmed') AND details #>> '{shippingAddress,city}' <> ''`,
  );
  await sql.query(
    `UPDATE order_listings SET destination = key FROM unnest($1::text[], $2::text[]) AS keyed (id, key)
     WHERE keyed.id = order_listings.id`,
    [
      waiting.map(({ id }) => id),
      waiting.map(({ address }) => townKey(address) ?? (address.countyCode && '')),
    ],
  );
}

export const destinations = migration(
  'Destinations1798750000002',
  'ALTER TABLE order_listings ADD destination text',
  keyWaitingOrders,
  'CREATE INDEX ON order_listings (destination) WHERE destination IS NOT NULL',
);
