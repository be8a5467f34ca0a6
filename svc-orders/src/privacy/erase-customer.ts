import { jobWithoutPerson, withoutPerson, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { Subject } from '@rigshop/contracts/privacy';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { WITHDRAW } from '@rigshop/service-kit/withdrawn-events';
import { taxIdOf } from '../customers/customer-key';
import { readOrders } from '../db/order-store';
import { changeOrder } from '../lifecycle/change-order';
import type { Decision } from '../lifecycle/order';
import { forgetTerms } from '../terms/company-terms';
import { eraseQuotes } from '../sales-quotes/privacy';

/** Only the revision that was found to be finished, and that documents have caught up with. */
function forget(revision: number): Decision {
  return (order) => {
    if (order.details.erased) return null;
    if (order.revision !== revision)
      throw new ApiError(
        409,
        'erasure_interrupted',
        `Order ${order.id} has just changed. Send the erasure again`,
      );
    const { details, returns, job, lines, droppedLines } = withoutPerson(order);
    // A courier's own words may name whoever signed for the parcel, and a request's fingerprint covers its address.
    const awbs = order.awbs.map((awb) => ({
      ...awb,
      address: null,
      request: '',
      scans: awb.scans.map((scan) => ({ ...scan, text: '' })),
    }));
    return { event: 'updated', fields: { details, returns, job, lines, droppedLines, awbs } };
  };
}

/** Each event carries its whole order or job, and may yet be published again. */
async function rewriteCarried<Whole>(
  sql: Sql,
  part: 'order' | 'job',
  ids: string[],
  erase: (whole: Whole) => Whole,
): Promise<void> {
  const events = await rows<{ position: number; whole: Whole }>(
    sql,
    `SELECT position, envelope #> '{data,${part}}' AS whole FROM outbox WHERE envelope #>> '{data,${part},id}' = ANY ($1)`,
    [ids],
  );
  for (const { position, whole } of events) {
    await sql.query(
      `UPDATE outbox SET envelope = jsonb_set(envelope, '{data,${part}}', $2), ${WITHDRAW}
       WHERE position = $1 AND envelope #> '{data,${part}}' <> $2`,
      [position, erase(whole)],
    );
  }
}

async function rewriteEvents(sql: Sql, ids: string[], messageIds: string[]): Promise<void> {
  await rewriteCarried<OrderSnapshot>(sql, 'order', ids, withoutPerson);
  await rewriteCarried(sql, 'job', ids, jobWithoutPerson);
  // Readers ignore a type that they do not know.
  await sql.query(
    `UPDATE outbox SET envelope = envelope || '{"type": "contact.erased", "data": {}}', ${WITHDRAW}
     WHERE envelope ->> 'type' LIKE 'contact.%' AND envelope #>> '{data,id}' = ANY ($1)`,
    [messageIds],
  );
}

export async function eraseCustomer(
  sql: Sql,
  { orders, messageIds, salesQuoteIds, emails }: Subject,
): Promise<void> {
  await eraseQuotes(sql, salesQuoteIds);
  const ids = orders.map(({ id }) => id);
  const taxIds = (await readOrders(sql, ids)).flatMap(({ details }) => taxIdOf(details) ?? []);
  for (const { id, revision } of orders) await changeOrder(sql, id, forget(revision), null);
  await forgetTerms(sql, taxIds);
  for (const table of ['order_notes', 'job_photos'])
    await sql.query(`DELETE FROM ${table} WHERE order_id = ANY ($1)`, [ids]);
  // Staff word these themselves.
  await sql.query(
    "UPDATE order_history SET detail = '' WHERE order_id = ANY ($1) AND what IN ('edited', 'price_agreed')",
    [ids],
  );
  await sql.query('DELETE FROM contact_messages WHERE id = ANY ($1)', [messageIds]);
  await sql.query(
    `UPDATE checkouts SET draft = NULL, stage = CASE stage WHEN 'draft' THEN 'abandoned' ELSE stage END,
       due_at = CASE stage WHEN 'draft' THEN NULL ELSE due_at END
     WHERE stage <> 'placing' AND draft IS NOT NULL AND (id = ANY ($1) OR draft ->> 'email' = ANY ($2))`,
    [ids, emails],
  );
  if (ids.length + messageIds.length > 0) await rewriteEvents(sql, ids, messageIds);
}
