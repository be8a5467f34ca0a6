import { values } from '@rigshop/service-kit/database';
import { isOutage } from '@rigshop/service-kit/errors';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { UNWOKEN_MS } from '@rigshop/service-kit/watch-due';
import type { Dependencies } from '../dependencies';
import { countMargin } from './count-margin';

const BATCH = 20;

/** Claims marks by moving their turn, so one that fails holds up no other. The latest go before an upgrade's backlog. */
export function startCountingMargins(dependencies: Dependencies): Poller {
  const { database, log } = dependencies;
  return startPoller({ name: 'Counting margins', everyMs: UNWOKEN_MS, log }, async () => {
    const due = await values<string>(
      database.manager,
      `UPDATE margins_due SET due_at = now() + interval '10 seconds' WHERE id = ANY (ARRAY(
         SELECT id FROM margins_due WHERE due_at <= now() ORDER BY due_at DESC LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))
       RETURNING order_id`,
    );
    for (const orderId of new Set(due))
      await countMargin(dependencies, orderId).catch((err: unknown) => {
        if (isOutage(err)) throw err;
        log.warn({ err, orderId }, 'A margin was not counted');
      });
    return due.length > 0;
  });
}
