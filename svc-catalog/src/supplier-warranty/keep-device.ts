import type { KeptDevice } from '@rigshop/contracts/orders';
import { codeKey } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { lockUnits, placeUnits, UNITS, type Unit } from '../serials/units';

/**
 * The buyer got another unit or their money, so whatever the supplier sends is the shop's. A replacement that has
 * come already is not in the stock, and waits like any unit that came back for staff to count it in.
 */
export async function keepDevice(
  sql: Sql,
  { jobId, isRefunded, replacementSerial }: KeptDevice,
): Promise<void> {
  await lockUnits(sql);
  await sql.query(
    'UPDATE supplier_claims SET is_buyers = false, is_restockable = $2 WHERE job_id = $1 AND closed_on IS NULL',
    [jobId, isRefunded],
  );
  // What the supplier kept is not there to be restocked.
  await sql.query(
    "UPDATE supplier_claims SET is_restockable = $2 WHERE job_id = $1 AND state IN ('credited', 'replaced')",
    [jobId, isRefunded],
  );
  const spare = await rows<Unit>(
    sql,
    `${UNITS} WHERE state = 'in_workshop' AND order_id = $1 AND serial_key <> $2`,
    [jobId, codeKey(replacementSerial)],
  );
  await placeUnits(sql, spare, { state: 'faulty', cause: 'order' });
}
