import { paymentEvents } from '@rigshop/contracts/payments';
import { publish } from '@rigshop/service-kit/outbox';
import { isPaused } from '@rigshop/service-kit/pause';
import { In } from 'typeorm';
import { Accounts, Attempts } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { lockAccount, nextSnapshot } from '../ledger/book';
import { settleAttempt } from './settle-attempt';
import { LIVE, markClosing } from './transitions';

/**
 * Asks the provider, closes the link, and only then says that nothing more will come. The answer carries the
 * account, so an order whose money arrived, or is under review, does not expire.
 */
export async function lapseOverdue(dependencies: Dependencies, orderId: string): Promise<void> {
  const { database, now } = dependencies;
  const { overdueRevision } = await database.manager.findOneByOrFail(Accounts, { orderId });
  if (overdueRevision === null || (await isPaused(database.manager))) return;
  const live = await database.manager.findOneBy(Attempts, { orderId, state: In(LIVE) });
  // A later attempt means that the order got more time, and the question no longer stands.
  if (live && live.orderRevision <= overdueRevision) {
    await settleAttempt(dependencies, live.id);
    await markClosing(database.manager, { id: live.id }, now());
    const { state } = await settleAttempt(dependencies, live.id);
    if (state !== 'pending' && LIVE.includes(state)) return;
  }

  await database.transaction(async (sql) => {
    await lockAccount(sql, orderId);
    const { affected } = await sql.update(
      Accounts,
      { orderId, overdueRevision },
      { overdueRevision: null, dueAt: null },
    );
    if (affected)
      await publish(sql, paymentEvents.lapsed, {
        ...(await nextSnapshot(sql, orderId)),
        orderRevision: overdueRevision,
      });
  });
}
