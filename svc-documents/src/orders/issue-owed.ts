import type { Settings } from '@rigshop/contracts/catalog';
import type { Database, Sql } from '@rigshop/service-kit/database';
import { isPaused } from '@rigshop/service-kit/pause';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { OrderCopies, type OrderCopy } from '../db/schema';
import { issueInvoices } from '../invoices/issue-invoices';
import { sellerIsKnown } from '../letterhead';
import { issueCertificateAtDispatch } from '../warranties/issue-certificate';
import { isChargeable } from './progress';

/** Issues the invoices, stornos and certificate that an order lacks. The caller holds the order's lock. */
export async function issueOwed(sql: Sql, copy: OrderCopy, settings: Settings, now: Date): Promise<void> {
  // One whose payment was taken back may still be owed a storno.
  if (!isChargeable(copy.snapshot) && copy.snapshot.paymentRevision === 0) return;
  const paused = await isPaused(sql);
  if (!paused) await issueInvoices(sql, copy, settings, now);
  if (paused || !sellerIsKnown(settings)) await sql.update(OrderCopies, { id: copy.id }, { waits: true });
  else if (!copy.snapshot.details.erased) await issueCertificateAtDispatch(sql, copy, settings, now);
}

/** Settles the oldest order that was waiting for the seller's details or a pause's end, and says whether there was one. */
export async function settleWaitingOrder(
  database: Database,
  settings: ReadSettings,
  now: () => Date,
): Promise<boolean> {
  if (!(await database.manager.existsBy(OrderCopies, { waits: true }))) return false;
  const current = await settings();
  if (!sellerIsKnown(current) || (await isPaused(database.manager))) return false;
  return database.transaction(async (sql) => {
    const waiting = await sql.findOne(OrderCopies, {
      where: { waits: true },
      order: { chargeableAt: 'ASC' },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
    });
    if (!waiting) return false;
    await sql.update(OrderCopies, { id: waiting.id }, { waits: false });
    await issueOwed(sql, waiting, current, now());
    return true;
  });
}
