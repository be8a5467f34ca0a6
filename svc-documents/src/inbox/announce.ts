import { receivedEvents } from '@rigshop/contracts/documents';
import type { Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import type { ReceivedRow } from './tables';

/** Tells the catalog of a purchase, and says whether this is one. */
export async function announce(sql: Sql, row: ReceivedRow): Promise<boolean> {
  const { id, uploadIndex, receivedAt, invoice, isTrial, senderCui, cui } = row;
  if (!invoice || isTrial || senderCui === cui) return false;
  await publish(sql, receivedEvents.invoiceReceived, {
    id,
    uploadIndex,
    receivedAt: receivedAt.toISOString(),
    invoice,
  });
  return true;
}
