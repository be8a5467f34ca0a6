import { PROVIDER_NAMES } from '@rigshop/contracts/payment-providers';
import { values } from '@rigshop/service-kit/database';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { UNWOKEN_MS, watchDue } from '@rigshop/service-kit/watch-due';
import { reconcileAfterRestore } from './after-restore';
import { lapseOverdue } from './attempts/lapse-overdue';
import { settleAttempt } from './attempts/settle-attempt';
import type { Dependencies } from './dependencies';
import { startCountingMargins } from './margins/margin-job';
import { sendRefund } from './refunds/send-refund';

const BATCH = 10;

/** A tenth of the row's age: a buyer who has just left is asked after in seconds, and a review of days every ten minutes. */
const NEXT_TURN = `$1::timestamptz + least(greatest(($1::timestamptz - since) / 10, interval '3 seconds'), interval '10 minutes')`;

/** Claims what is due by moving its turn, so the work needs no lock, and a crash only delays it. */
function poll(
  { database, now, log }: Dependencies,
  { table, key, only }: { table: string; key: string; only: string },
  work: (id: string) => Promise<unknown>,
): Poller {
  return startPoller({ name: `Reconciling ${table} where ${only}`, everyMs: UNWOKEN_MS, log }, async () => {
    const due = await values<string>(
      database.manager,
      `UPDATE ${table} SET due_at = ${NEXT_TURN} WHERE ${key} = ANY (ARRAY(
         SELECT ${key} FROM ${table} WHERE due_at <= $1 AND ${only}
         ORDER BY due_at LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED))
       RETURNING ${key}`,
      [now()],
    );
    await Promise.all(
      due.map((id) => work(id).catch((err: unknown) => log.warn({ err, table, id }, 'Not settled yet'))),
    );
    return due.length === BATCH;
  });
}

/** Asks about all that is unsettled, so no outcome depends on a webhook or on a buyer's return. No provider waits for another. */
export function startReconciler(dependencies: Dependencies): Poller[] {
  const withProviders = PROVIDER_NAMES.flatMap((name) => {
    const ofProvider = { key: 'id', only: `provider = '${name}'` };
    return [
      poll(dependencies, { table: 'attempts', ...ofProvider }, (id) => settleAttempt(dependencies, id)),
      poll(dependencies, { table: 'refunds', ...ofProvider }, (id) => sendRefund(dependencies, id)),
    ];
  });
  const overdue = { table: 'accounts', key: 'order_id', only: 'overdue_revision IS NOT NULL' };
  const pollers = [
    ...withProviders,
    poll(dependencies, overdue, (orderId) => lapseOverdue(dependencies, orderId)),
    startCountingMargins(dependencies),
  ];
  return [
    ...pollers,
    watchDue(dependencies, ['attempts', 'refunds', 'accounts', 'margins_due'], pollers),
    startPoller({ name: 'Reconciling after a restore', everyMs: UNWOKEN_MS, log: dependencies.log }, () =>
      reconcileAfterRestore(dependencies),
    ),
  ];
}
