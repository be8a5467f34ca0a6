import type { Settings } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { hasLeft, isVoid } from '@rigshop/contracts/standing';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { Mails, OrderCopies, type DocumentRow, type OrderCopy } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { queueMails } from '../mail/queue-mail';
import { withOrder } from '../orders/find-order';
import { keepVersion } from '../pdf/keep-version';
import { certificateContent } from './certificate-content';
import { coverOf } from './cover';

const AT_DISPATCH = { kind: 'warranty', cause: 'dispatch' } as const;

/** The certificate as the order now stands. */
export async function currentCertificate(
  sql: Sql,
  copy: OrderCopy,
  settings: Settings,
  now: Date,
): Promise<DocumentRow> {
  if (isVoid(copy.snapshot)) throw new ApiError(409, 'order_cancelled', 'This order is cancelled');
  const content = certificateContent(copy, settings);
  if (content.items.length === 0)
    throw new ApiError(409, 'no_warranty', 'Nothing in this order is under warranty');
  return keepVersion(sql, content, now);
}

/** One certificate is mailed unasked. The caller holds the order's lock. */
export async function issueCertificateAtDispatch(
  sql: Sql,
  copy: OrderCopy,
  settings: Settings,
  now: Date,
): Promise<void> {
  if (!hasLeft(copy.snapshot) || coverOf(copy).items.length === 0) return;
  if (await sql.existsBy(Mails, { orderId: copy.id, ...AT_DISPATCH })) return;
  const { id } = await currentCertificate(sql, copy, settings, now);
  await queueMails(sql, copy.id, [{ ...AT_DISPATCH, documentId: id }], now);
}

export async function setWarrantyPeriod(
  { database, settings, now }: Dependencies,
  staff: StaffMember,
  orderId: string,
  warrantyMonths: number,
): Promise<OrderCopy> {
  const current = await settings();
  return withOrder(database, orderId, async (sql, before) => {
    const copy = { ...before, warrantyMonths };
    await currentCertificate(sql, copy, current, now());
    await sql.update(OrderCopies, { id: orderId }, { warrantyMonths });
    await audit(sql, staff, { action: 'warranty.generate', subject: orderId, details: { warrantyMonths } });
    return copy;
  });
}
