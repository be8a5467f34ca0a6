import type { Settings } from '@rigshop/contracts/catalog';
import { values, type Database, type Sql } from '@rigshop/service-kit/database';
import { isPaused } from '@rigshop/service-kit/pause';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { OrderCopies, type OrderCopy } from '../db/order-copies';
import { issueInvoices } from '../invoices/issue-invoices';
import { sellerIsKnown } from '../letterhead';
import { issueCertificateAtDispatch } from '../warranties/issue-certificate';
import { isChargeable } from './progress';

/** Issues the invoices, stornos and certificate that an order lacks. The caller holds the order's lock. */
export async function issueOwed(sql: Sql, copy: OrderCopy, settings: Settings, now: Date): Promise<void> {
  // One that has had money may be owed an advance invoice, or a storno for a payment that was taken back.
  if (!isChargeable(copy.snapshot) && copy.snapshot.paymentRevision === 0 && !copy.receivedAt) return;
  const paused = await isPaused(sql);
  if (!paused) await issueInvoices(sql, copy, settings, now);
  if (paused || !sellerIsKnown(settings)) await sql.update(OrderCopies, { id: copy.id }, { waits: true });
  else if (!copy.snapshot.details.erased) await issueCertificateAtDispatch(sql, copy, settings, now);
}

/** The orders that waited for the seller's details or a pause's end, and need wait no more. Oldest first. */
export async function findWaitingOrders(database: Database, settings: ReadSettings): Promise<string[]> {
  if (!(await database.manager.existsBy(OrderCopies, { waits: true }))) return [];
  if (!sellerIsKnown(await settings()) || (await isPaused(database.manager))) return [];
  return values(database.manager, 'SELECT id FROM order_copies WHERE waits ORDER BY chargeable_at');
}

export function settleWaitingOrder(
  database: Database,
  id: string,
  settings: Settings,
  now: Date,
): Promise<void> {
  return database.transaction(async (sql) => {
    const waiting = await sql.findOne(OrderCopies, {
      where: { id, waits: true },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
    });
    if (!waiting) return;
    await sql.update(OrderCopies, { id }, { waits: false });
    await issueOwed(sql, waiting, settings, now);
  });
}
