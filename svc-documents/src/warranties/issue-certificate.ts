import type { Settings } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { hasLeft, isSplit, isVoid, unitsIn } from '@rigshop/contracts/order-rules';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { aboutOrder } from '../about';
import { OrderCopies, type OrderCopy } from '../db/order-copies';
import { Documents, Mails, type DocumentRow, type MailRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { queueCopy, queueMails } from '../mail/queue-mail';
import { NEW_PARCEL, NEW_SERIALS } from '../order-mails/documents';
import { buyerOf } from '../order-mails/topic';
import { withOrder } from '../orders/find-order';
import { keepVersion } from '../pdf/keep-version';
import { certificateContent } from './certificate-content';
import { coverOf, type Cover } from './cover';

/** The certificate as the order now stands. */
export async function currentCertificate(
  sql: Sql,
  copy: OrderCopy,
  settings: Settings,
  now: Date,
): Promise<DocumentRow> {
  if (isVoid(copy.snapshot)) throw new ApiError(409, 'order_cancelled');
  const content = certificateContent(copy, settings);
  if (content.items.length === 0) throw new ApiError(409, 'no_warranty');
  return keepVersion(sql, aboutOrder(copy.id), content, now);
}

function lastCertificateMail(sql: Sql, orderId: string): Promise<MailRow | null> {
  return sql.findOne(Mails, {
    where: { ...aboutOrder(orderId), kind: 'warranty' },
    order: { position: 'DESC' },
  });
}

/** How the cause starts of the mail that is owed for what the last certificate lacks. */
async function whatIsNew(
  sql: Sql,
  { documentId }: MailRow,
  { items }: Cover,
  order: OrderSnapshot,
): Promise<string | null> {
  const mailed = documentId === null ? null : await sql.findOneByOrFail(Documents, { id: documentId });
  if (mailed?.content.kind !== 'warranty') return null;
  const listed = mailed.content.items;
  if (isSplit(order) && items.some(({ line }) => unitsIn(items, line) > unitsIn(listed, line)))
    return NEW_PARCEL;
  const serials = new Set(listed.flatMap((item) => item.serials));
  return items.some((item) => item.serials.some((serial) => !serials.has(serial))) ? NEW_SERIALS : null;
}

/** A certificate is mailed unasked at dispatch, and again for a parcel or a serial number that it lacked. The caller holds the order's lock. */
export async function issueCertificateAtDispatch(
  sql: Sql,
  copy: OrderCopy,
  settings: Settings,
  now: Date,
): Promise<void> {
  const cover = coverOf(copy);
  if (!hasLeft(copy.snapshot) || cover.items.length === 0) return;
  const atDispatch = { kind: 'warranty', cause: 'dispatch' } as const;
  const last =
    (await sql.existsBy(Mails, { ...aboutOrder(copy.id), ...atDispatch })) &&
    (await lastCertificateMail(sql, copy.id));
  const news = last && (await whatIsNew(sql, last, cover, copy.snapshot));
  if (last && !news) return;
  const cause = news ? `${news}${copy.revision}` : atDispatch.cause;
  const { id } = await currentCertificate(sql, copy, settings, now);
  await queueMails(sql, buyerOf(copy.snapshot), [{ kind: 'warranty', cause, documentId: id }], now);
}

export async function setWarrantyPeriod(
  { database, settings, now }: Dependencies,
  staff: StaffMember,
  orderId: string,
  warrantyMonths: number | null,
): Promise<OrderCopy> {
  const current = await settings();
  return withOrder(database, orderId, async (sql, before) => {
    const copy = { ...before, warrantyMonths };
    const { id, cause } = await currentCertificate(sql, copy, current, now());
    // A mail that has not left yet gives way to one with the new period.
    const last = await lastCertificateMail(sql, orderId);
    if (last?.state === 'pending' && last.documentId !== id)
      await queueCopy(sql, buyerOf(copy.snapshot), { kind: 'warranty', cause, documentId: id }, now());
    await sql.update(OrderCopies, { id: orderId }, { warrantyMonths });
    await audit(sql, staff, 'warranty.generate', orderId, { warrantyMonths });
    return copy;
  });
}
