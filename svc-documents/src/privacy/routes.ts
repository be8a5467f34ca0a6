import { withoutPerson, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { Records, Subject } from '@rigshop/contracts/privacy';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { servePersonalData } from '@rigshop/service-kit/personal-data';
import type { Server } from '@rigshop/service-kit/server';
import { freeTextOf } from '@rigshop/service-kit/table-rules';
import { ORDER_OR_JOB } from '../about';
import { OrderCopies } from '../db/order-copies';
import { tables } from '../db/tables';
import type { Dependencies } from '../dependencies';
import { isFileable } from '../filing/addresses';
import { fiscalDocumentsOf } from '../invoices/find-invoices';
import { SALES_QUOTE } from '../sales-quotes/copies';
import { eraseSalesQuotes } from '../sales-quotes/erase';

const THEIRS = `${ORDER_OR_JOB} AND about_id = ANY ($1)`;

async function readCustomer(sql: Sql, { orders, salesQuoteIds }: Subject): Promise<Records> {
  const ids = [orders.map(({ id }) => id), salesQuoteIds.map(String)];
  const theirs = `(${THEIRS} OR (about = '${SALES_QUOTE}' AND about_id = ANY ($2)))`;
  return {
    documents: await rows(sql, `SELECT content FROM documents WHERE ${theirs} ORDER BY position`, ids),
    mails: await rows(
      sql,
      `SELECT CASE WHEN ${ORDER_OR_JOB} THEN about_id END AS "orderId", sent_at AS at, kind FROM mails
       WHERE ${theirs} AND state = 'sent' AND NOT starts_with(kind, 'shop_') ORDER BY position`,
      ids,
    ),
  };
}

/** An invoice with an incomplete address is filed with the corrected one, which is therefore kept with it. */
async function keepFilingAddress(sql: Sql, { id, details }: OrderSnapshot): Promise<void> {
  const issued = await fiscalDocumentsOf(sql, id);
  if (details.erased || issued.every(({ content }) => isFileable(content.buyer.address))) return;
  if (!isFileable(details.billingAddress))
    throw new ApiError(
      409,
      'customer_unfinished',
      `Correct the billing address of order ${id} for e-Factura first`,
    );
  await sql.query('UPDATE order_copies SET filing_address = $2 WHERE id = $1', [id, details.billingAddress]);
}

/** A rejected document is sent again with the order's buyer, who must still be there to correct. */
async function refuseWhileRejected(sql: Sql, id: string): Promise<void> {
  const rejected = await rows(
    sql,
    `SELECT FROM documents JOIN filings ON document_id = documents.id
     WHERE ${THEIRS} AND filed_at IS NULL AND counts AND is_current AND state = 'rejected'`,
    [[id]],
  );
  if (rejected.length > 0)
    throw new ApiError(409, 'customer_unfinished', `ANAF rejected an invoice of order ${id}. File it first`);
}

/** Invoices and stornos stay, as the law demands. One that is still owed needs the buyer's name, so it comes first. */
async function eraseCustomer(sql: Sql, { orders, messageIds, salesQuoteIds }: Subject): Promise<void> {
  for (const { id, revision } of orders) {
    const copy = await sql.findOne(OrderCopies, { where: { id }, lock: { mode: 'for_no_key_update' } });
    if (copy?.waits)
      throw new ApiError(409, 'customer_unfinished', `Order ${id} still waits for its invoice`);
    if (!copy || copy.revision < revision)
      throw new ApiError(
        409,
        'erasure_interrupted',
        `Order ${id}'s documents are catching up. Send the erasure again`,
      );
    await refuseWhileRejected(sql, id);
    await keepFilingAddress(sql, copy.snapshot);
    await sql.update(OrderCopies, { id }, { snapshot: withoutPerson(copy.snapshot) });
  }
  const ids = [orders.map(({ id }) => id)];
  await sql.query(
    `UPDATE mails SET document_id = NULL, due_at = NULL, held_until = NULL, allowance = NULL,
       state = CASE state WHEN 'sent' THEN state ELSE 'outdated' END
     WHERE ${THEIRS}`,
    ids,
  );
  await sql.query(`DELETE FROM documents WHERE ${THEIRS} AND number IS NULL`, ids);
  await sql.query("DELETE FROM mails WHERE about = 'contact_message' AND about_id = ANY ($1)", [messageIds]);
  await eraseSalesQuotes(sql, salesQuoteIds);
}

export function privacyApi(server: Server, { database }: Dependencies): void {
  servePersonalData(server, database, {
    read: readCustomer,
    erase: eraseCustomer,
    freeText: freeTextOf(tables),
  });
}
