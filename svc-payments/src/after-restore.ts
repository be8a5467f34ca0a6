import { rows } from '@rigshop/service-kit/database';
import { In, IsNull, Not } from 'typeorm';
import { settleAttempt } from './attempts/settle-attempt';
import { LIVE } from './attempts/transitions';
import { Attempts, Refunds } from './db/schema';
import type { Dependencies } from './dependencies';
import { sendRefund } from './refunds/send-refund';

/**
 * What was unsettled in a backup may have been paid or refunded since. Once the providers have answered
 * for all of it, the pause says so, and the owner may end it.
 */
export async function reconcileAfterRestore(dependencies: Dependencies): Promise<void> {
  const sql = dependencies.database.manager;
  if ((await rows(sql, 'SELECT FROM pause WHERE reconciled_at IS NULL')).length === 0) return;
  const asked = { providerId: Not(IsNull()) };
  for (const { id } of await sql.findBy(Attempts, { ...asked, state: In(LIVE) }))
    await settleAttempt(dependencies, id);
  for (const { id } of await sql.findBy(Refunds, { state: 'pending', attemptId: Not(IsNull()) }))
    await sendRefund(dependencies, id);
  await sql.query('UPDATE pause SET reconciled_at = now()');
}
