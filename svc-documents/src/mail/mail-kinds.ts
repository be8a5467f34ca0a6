import type { Sql } from '@rigshop/service-kit/database';
import type { MailKind, MailRow } from '../db/schema';
import { FILING_MAILS } from '../filing/warning-mail';
import { DEBT_MAILS } from '../order-mails/debts';
import { DOCUMENT_MAILS } from '../order-mails/documents';
import { EDIT_MAILS } from '../order-mails/edits';
import { FULFILMENT_MAILS } from '../order-mails/fulfilment';
import { PARCEL_MAILS } from '../order-mails/parcels';
import { PAYMENT_MAILS } from '../order-mails/payment';
import { PLACING_MAILS } from '../order-mails/placing';
import { RETURN_MAILS } from '../order-mails/returns';
import { PURCHASE_MAILS } from '../purchase-orders/mails';
import { SALES_QUOTE_MAILS } from '../sales-quotes/mails';
import { JOB_MAILS } from '../workshop/mails';
import { CONTACT_MAILS } from './contact-mails';
import { queueMails } from './queue-mail';
import { STAFF_MAILS } from './staff-mails';
import type { MailTemplate, Topic } from './template';

/** Mails that become owed together are queued in this order. */
export const MAILS: Record<MailKind, MailTemplate> = {
  ...JOB_MAILS,
  ...PLACING_MAILS,
  ...EDIT_MAILS,
  ...PAYMENT_MAILS,
  ...DEBT_MAILS,
  ...FULFILMENT_MAILS,
  ...PARCEL_MAILS,
  ...RETURN_MAILS,
  ...DOCUMENT_MAILS,
  ...CONTACT_MAILS,
  ...PURCHASE_MAILS,
  ...SALES_QUOTE_MAILS,
  ...STAFF_MAILS,
  ...FILING_MAILS,
};

export function isMailKind(kind: string): kind is MailKind {
  return Object.hasOwn(MAILS, kind);
}

function causesOwed(template: MailTemplate, item: unknown): string[] {
  const causes = [template.owed?.(item) ?? []].flat();
  return causes.filter((cause) => cause !== false).map(String);
}

/** Queues the mails that an item in this state should have had, and has not. */
export function queueOwedMails<Item>(sql: Sql, topic: Topic<Item>, item: Item, now: Date): Promise<void> {
  const owed = Object.entries(MAILS)
    .filter(([, template]) => template.topic === topic)
    .flatMap(([kind, template]) =>
      causesOwed(template, item).map((cause) => ({ kind: kind as MailKind, cause })),
    );
  return queueMails(sql, topic.recipient(item), owed, now);
}

export async function isOutdated(sql: Sql, mail: MailRow, item: unknown): Promise<boolean> {
  const template = MAILS[mail.kind];
  if (template.perishable) return !causesOwed(template, item).includes(mail.cause);
  return (await template.isOutdated?.(item, mail, sql)) ?? false;
}
