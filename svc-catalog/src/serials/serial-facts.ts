import type { SerialFacts, SerialQuestion } from '@rigshop/contracts/catalog';
import { codeKey } from '@rigshop/romania/text';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { replacementFor, sentToSuppliers } from '../supplier-warranty/find-claims';
import { UNITS } from './units';

/** It only reads, so an order that fails to commit after asking leaves nothing behind. */
export async function readSerialFacts(
  sql: Sql,
  { orderId, productIds, serials }: SerialQuestion,
): Promise<SerialFacts> {
  return {
    needSerials: await values(sql, 'SELECT id FROM products WHERE id = ANY ($1) AND needs_serial', [
      productIds,
    ]),
    units: await rows(
      sql,
      `SELECT *, ARRAY(SELECT order_id FROM unit_orders WHERE serial_key = key AND is_settled) AS "takenOverFrom"
       FROM (${UNITS} WHERE serial_key = ANY ($1)) AS unit`,
      [serials.map(codeKey)],
    ),
    sentToSuppliers: await sentToSuppliers(sql, orderId),
    replacement: await replacementFor(sql, orderId),
  };
}
