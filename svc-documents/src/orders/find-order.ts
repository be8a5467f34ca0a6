import type { OrderLookup } from '@rigshop/contracts/wire';
import type { Database, Sql } from '@rigshop/service-kit/database';
import type { Reply } from '@rigshop/service-kit/download';
import { ApiError, lookupFailed } from '@rigshop/service-kit/errors';
import { grantOf } from '@rigshop/service-kit/grants';
import { GRANT_READING_HEADER } from '@rigshop/service-kit/identity';
import { OrderCopies, type OrderCopy } from '../db/order-copies';
import { waitFor } from '../wait-for';

const EVENT_WAIT_MS = 3000;
const LOOKUP_WAIT_MS = 1000;

/** An order that was just placed arrives by event a moment later. What is no order number never will. */
function patience(orderId: string, limitMs: number): number {
  return /^\d{8}$/.test(orderId) ? limitMs : 0;
}

export async function findOrder({ manager }: Database, id: string): Promise<OrderCopy> {
  const copy = await waitFor(patience(id, EVENT_WAIT_MS), () => manager.findOneBy(OrderCopies, { id }));
  if (!copy) throw new ApiError(404, 'no_document_yet', 'There is no document for this order yet');
  return copy;
}

/** It grants reading. A wrong e-mail waits as long as an unknown number, so the time does not tell them apart. */
export async function lookUpOrder(
  { manager }: Database,
  lookup: OrderLookup,
  reply: Reply,
): Promise<OrderCopy> {
  const copy = await waitFor(patience(lookup.orderNumber, LOOKUP_WAIT_MS), async () => {
    const found = await manager.findOneBy(OrderCopies, { id: lookup.orderNumber });
    return found?.snapshot.details.email.toLowerCase() === lookup.email ? found : null;
  });
  if (!copy) throw lookupFailed();
  void reply.header(GRANT_READING_HEADER, grantOf(copy.snapshot));
  return copy;
}

/** Runs `work` in a transaction that holds the order's lock. */
export async function withOrder<T>(
  database: Database,
  id: string,
  work: (sql: Sql, copy: OrderCopy) => Promise<T>,
): Promise<T> {
  await findOrder(database, id);
  return database.transaction(async (sql) =>
    work(sql, await sql.findOneOrFail(OrderCopies, { where: { id }, lock: { mode: 'for_no_key_update' } })),
  );
}
