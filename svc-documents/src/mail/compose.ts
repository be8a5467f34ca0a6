import type { Settings } from '@rigshop/contracts/catalog';
import type { MailKind } from '@rigshop/contracts/documents';
import type { Sql } from '@rigshop/service-kit/database';
import { passwordLinkTo } from '@rigshop/service-kit/identity';
import type { SendMailOptions } from 'nodemailer';
import type { Config } from '../config';
import { Documents, OrderCopies, type MailRow } from '../db/schema';
import { fiscalDocumentsOf, reversalOf } from '../invoices/find-invoices';
import { orderLinker } from '../order-link';
import { printable } from '../printable';
import { loadTemplate } from '../templates';
import { calendarFile } from '../workshop/calendar';
import { isReplaced, isStaleProforma, pdfsOf } from './attached-document';
import { messageView, replyView } from './contact-letters';
import { mailView, type MailView } from './mail-view';
import { isForShop, isOutdated } from './owed-mails';
import { staffView } from './staff-letters';

const WITH_CALENDAR: MailKind[] = ['booked', 'claim_opened', 'booking_moved', 'booking_reminder'];

/** With no `to`, a letter is for the shop. */
interface Letter extends Pick<SendMailOptions, 'to' | 'replyTo' | 'attachments'> {
  view: MailView;
}

/** A mail is written when it is sent, from the order as it then stands. Null when it is no longer true. */
export type Compose = (sql: Sql, mail: MailRow, settings: Settings) => Promise<SendMailOptions | null>;

export function mailComposer({
  PUBLIC_URL,
  LINK_SECRET,
  MAIL_FROM,
}: Pick<Config, 'PUBLIC_URL' | 'LINK_SECRET' | 'MAIL_FROM'>): Compose {
  const [html, text] = [loadTemplate('mail.html'), loadTemplate('mail.txt')];
  const linkTo = orderLinker({ PUBLIC_URL, LINK_SECRET });

  /** The shop can also answer a message from its own mailbox, by replying. */
  function contactLetter(message: NonNullable<MailRow['message']>, settings: Settings): Letter | null {
    if ('linkId' in message) {
      const link = passwordLinkTo({ PUBLIC_URL, LINK_SECRET }, message.linkId);
      return new Date(message.expiresAt) < new Date()
        ? null
        : { view: staffView(message, settings, link), to: message.email };
    }
    const visitor = { name: message.name, address: message.email };
    return 'reply' in message
      ? { view: replyView(message, settings, PUBLIC_URL), to: visitor }
      : { view: messageView(message, settings, PUBLIC_URL), replyTo: visitor };
  }

  async function orderLetter(sql: Sql, mail: MailRow, settings: Settings): Promise<Letter | null> {
    const { cause, documentId } = mail;
    const kind = mail.kind as MailKind;
    const { snapshot: order } = await sql.findOneByOrFail(OrderCopies, { id: mail.orderId ?? '' });
    if (isOutdated({ kind, cause }, order)) return null;
    if ((await isStaleProforma(sql, mail, order)) || (await isReplaced(sql, mail))) return null;
    const attached = documentId === null ? [] : await sql.findBy(Documents, { id: documentId });
    const document = attached[0]?.content ?? null;
    const reversal =
      document?.kind === 'invoice' ? reversalOf(document, await fiscalDocumentsOf(sql, order.id)) : undefined;
    const calendar = WITH_CALENDAR.includes(kind) && calendarFile(order, settings, PUBLIC_URL);
    return {
      view: mailView(kind, {
        order,
        cause,
        document,
        reversal,
        settings,
        publicUrl: PUBLIC_URL,
        link: isForShop(kind) ? `${PUBLIC_URL}/admin/orders/${order.id}` : linkTo(order),
      }),
      attachments: [
        // The first time, each storno has a mail of its own.
        ...(await pdfsOf(sql, [...attached, ...((mail.copy > 0 && reversal?.stornos) || [])])),
        ...(calendar ? [{ filename: `Booking-${order.id}.ics`, content: calendar }] : []),
      ],
      ...(!isForShop(kind) && { to: order.details.email }),
    };
  }

  return async (sql, mail, settings) => {
    const letter = mail.message
      ? contactLetter(mail.message, settings)
      : await orderLetter(sql, mail, settings);
    if (!letter) return null;
    const { view, ...addressing } = letter;
    const sender = MAIL_FROM ?? settings.shop.email;
    const shopAddress = settings.shop.email || sender;
    return {
      // The same on every attempt, so that a mail whose first delivery went unconfirmed shows once.
      messageId: `<${mail.id}@${new URL(PUBLIC_URL).hostname}>`,
      from: { name: settings.shop.name, address: sender },
      to: shopAddress,
      replyTo: shopAddress,
      ...addressing,
      subject: printable(view.subject),
      html: html(view),
      text: text(view).replace(/\n{3,}/g, '\n\n'),
    };
  };
}
