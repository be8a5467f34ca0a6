import type { Database } from '@rigshop/service-kit/database';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { OrderCopies } from '../db/schema';
import { issueInvoice, sellerIsKnown, whyNoInvoice } from './issue-invoice';

/** Issues one invoice that was waiting for the seller's details, and says whether there was one. */
export async function issueWaitingInvoice(
  database: Database,
  settings: ReadSettings,
  now: () => Date,
): Promise<boolean> {
  const current = await settings();
  if (!sellerIsKnown(current)) return false;
  return database.transaction(async (sql) => {
    const waiting = await sql.findOne(OrderCopies, {
      where: { awaitsSeller: true },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
    });
    if (!waiting) return false;
    await sql.update(OrderCopies, { id: waiting.id }, { awaitsSeller: false });
    if (whyNoInvoice(waiting.snapshot) === null) await issueInvoice(sql, waiting.snapshot, current, now());
    return true;
  });
}
