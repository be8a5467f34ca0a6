import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { randomUUID } from 'node:crypto';
import { Documents, Mails, OrderCopies } from '../db/schema';
import { invoiceContent, type ProformaReason } from './invoice-content';

export const SALE = { kind: 'invoice', cause: 'sale' } as const;

/** An invoice is owed at payment or at dispatch, whichever comes first. Null when it is owed. */
export function whyNoInvoice({
  wasPaid,
  fulfilmentState,
  details,
}: OrderSnapshot): ProformaReason | 'cancelled' | null {
  // A later cancellation does not undo what a payment owed, or the outcome would depend on the order of events.
  if (fulfilmentState === 'cancelled') return wasPaid && details.billingAddress ? null : 'cancelled';
  const hasLeft = fulfilmentState !== 'open' && fulfilmentState !== 'ready_for_pickup';
  if (!wasPaid && !hasLeft) return 'not_paid';
  return details.billingAddress ? null : 'no_billing_address';
}

/** A new live shop has no company details yet. An issued invoice cannot be edited, so none goes out without them. */
export function sellerIsKnown({ company }: Settings): boolean {
  return company.name !== '' && company.cui !== '' && company.address !== '';
}

/** A counter row, not a sequence: it rolls back with its transaction, so no number is ever skipped. */
async function takeNumber(sql: Sql, series: string): Promise<number> {
  const [counter] = await rows<{ last_number: number }>(
    sql,
    `INSERT INTO invoice_counters AS counter (series, last_number) VALUES ($1, 1)
     ON CONFLICT (series) DO UPDATE SET last_number = counter.last_number + 1 RETURNING last_number`,
    [series],
  );
  if (!counter) throw new Error('The invoice counter gave no number');
  return counter.last_number;
}

/** The caller holds the order's lock. */
export async function issueInvoice(
  sql: Sql,
  order: OrderSnapshot,
  settings: Settings,
  now: Date,
): Promise<void> {
  if (await sql.existsBy(Documents, { orderId: order.id, ...SALE })) return;
  if (!sellerIsKnown(settings)) {
    await sql.update(OrderCopies, { id: order.id }, { awaitsSeller: true });
    return;
  }

  const { series } = settings.invoicing;
  const number = await takeNumber(sql, series);
  const content = invoiceContent(order, settings, {
    number: `${series}-${String(number).padStart(6, '0')}`,
    proformaReason: null,
    issuedAt: now.toISOString(),
  });
  const id = randomUUID();
  await sql.insert(Documents, { id, orderId: order.id, ...SALE, series, number, content, dueAt: now });
  await sql.insert(Mails, { orderId: order.id, kind: 'invoice', documentId: id });
}
