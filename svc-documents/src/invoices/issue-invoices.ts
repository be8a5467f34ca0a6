import type { Settings } from '@rigshop/contracts/catalog';
import { addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { randomUUID } from 'node:crypto';
import { aboutOrder } from '../about';
import { OrderCopies, type OrderCopy } from '../db/order-copies';
import { Documents } from '../db/schema';
import { sellerIsKnown } from '../letterhead';
import { queueMails } from '../mail/queue-mail';
import { buyerOf } from '../order-mails/topic';
import { isChargeable } from '../orders/progress';
import { heldInAdvance } from './advances';
import { fiscalDocumentsOf } from './find-invoices';
import { fiscalContent, type Issued, type Owed } from './invoice-content';
import { nextOwed } from './next-owed';

/**
 * A counter row, not a sequence: it rolls back with its transaction, so no number is ever skipped.
 * It also keeps the time, so that a higher number never has an earlier date.
 */
async function takeNumber(
  sql: Sql,
  { series, firstNumber }: Settings['invoicing'],
  now: Date,
): Promise<{ number: number; issuedAt: Date }> {
  const [taken] = await rows<{ number: number; issuedAt: Date }>(
    sql,
    `INSERT INTO invoice_counters AS counter (series, last_number, last_issued_at) VALUES ($1, $2, $3)
     ON CONFLICT (series) DO UPDATE
       SET last_number = counter.last_number + 1, last_issued_at = greatest(counter.last_issued_at, $3)
     RETURNING last_number AS number, last_issued_at AS "issuedAt"`,
    [series, firstNumber, now],
  );
  if (!taken) throw new Error('The invoice counter gave no number');
  return taken;
}

async function issue(sql: Sql, copy: OrderCopy, owed: Owed, settings: Settings, now: Date): Promise<Issued> {
  const { kind, cause } = owed;
  const { series, filingWorkingDays } = settings.invoicing;
  const { number, issuedAt } = await takeNumber(sql, settings.invoicing, now);
  const content = fiscalContent(copy, settings, owed, {
    number: `${series}-${String(number).padStart(6, '0')}`,
    issuedAt: issuedAt.toISOString(),
  });
  const id = randomUUID();
  const dates = { issuedAt, fileBy: addWorkingDays(dayOf(issuedAt), filingWorkingDays), dueAt: now };
  await sql.insert(Documents, { id, ...aboutOrder(copy.id), kind, cause, series, number, content, ...dates });
  await queueMails(sql, buyerOf(copy.snapshot), [{ kind, cause, documentId: id }], now);
  return { kind, cause, content };
}

/**
 * An order stays with whoever was invoicing when its first invoice fell due. So changing that setting never
 * invoices an order twice, and never leaves an invoice of ours without its storno.
 */
export async function issueInvoices(sql: Sql, copy: OrderCopy, settings: Settings, now: Date): Promise<void> {
  if (copy.invoicedElsewhere) return;
  const issued: Issued[] = await fiscalDocumentsOf(sql, copy.id);
  if (issued.length === 0 && settings.invoicing.invoicedElsewhere) {
    const isDue = isChargeable(copy.snapshot) || (!copy.skipsAdvances && heldInAdvance(copy.snapshot) > 0);
    await sql.update(OrderCopies, { id: copy.id }, { invoicedElsewhere: isDue });
    return;
  }
  if (!sellerIsKnown(settings)) return;
  const next = (): Owed | null => nextOwed(copy.snapshot, issued, copy.skipsAdvances);
  for (let owed = next(); owed; owed = next()) issued.push(await issue(sql, copy, owed, settings, now));
}
