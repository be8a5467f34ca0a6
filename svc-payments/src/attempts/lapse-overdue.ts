import { paymentEvents } from '@rigshop/contracts/payments';
import { publish } from '@rigshop/service-kit/outbox';
import { isPaused } from '@rigshop/service-kit/pause';
import { In } from 'typeorm';
import { Accounts, Attempts } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { lockAccount, nextSnapshot } from '../ledger/book';
import { settleAttempt } from './settle-attempt';
import { LIVE, markClosing } from './transitions';

/** Long enough for a buyer who is in the middle of paying. */
const UNCLOSED_MS = 15 * 60_000;

/**
 * Asks the provider, closes the link, and only then says that nothing more will come. The answer carries the
 * account, so an order whose money arrived, or is under review, does not expire. A link that the provider will not
 * close stops holding its order, and stays live, so that money that still comes is found.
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
    const { state, since } = await settleAttempt(dependencies, live.id);
    const isAbandoned = state === 'open' && now().getTime() - since.getTime() > UNCLOSED_MS;
    if (state !== 'pending' && LIVE.includes(state) && !isAbandoned) return;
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
