import type { Database, Sql } from '@rigshop/service-kit/database';
import { orderLinkSeal } from '@rigshop/service-kit/identity';
import { errorCode, type Log } from '@rigshop/service-kit/log';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Config } from '../config';
import { Documents, Mails, OrderCopies, type MailRow } from '../db/schema';
import { fileName } from '../invoices/invoice-content';
import { loadTemplate } from '../templates';
import type { Job } from '../workers';
import { mailView } from './mail-view';
import { isForShop } from './owed-mails';

const CONCURRENCY = 4;
const MAX_RETRY_DELAY_MS = 5 * 60_000;

/** Only a 5xx to the recipient or the content is final. A wrong password or sender is ours to fix, so that mail is kept. */
function isRefusedForGood(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
}

function afterFailure(mail: MailRow, error: unknown): Partial<MailRow> {
  const failure = { attempts: mail.attempts + 1, lastError: errorCode(error) ?? 'unknown' };
  if (isRefusedForGood(error)) return { ...failure, state: 'refused', dueAt: null };
  return {
    ...failure,
    dueAt: new Date(Date.now() + Math.min(1000 * 2 ** mail.attempts, MAX_RETRY_DELAY_MS)),
  };
}

export function mailJob(
  { database, settings, log }: { database: Database; settings: ReadSettings; log: Log },
  config: Config & { SMTP_URL: string },
): Job {
  const [html, text] = [loadTemplate('mail.html'), loadTemplate('mail.txt')];
  const links = orderLinkSeal(config.LINK_SECRET);
  const transport = createTransport({
    url: config.SMTP_URL,
    pool: true,
    maxConnections: CONCURRENCY,
    maxRequeues: 0,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
  });

  async function compose(sql: Sql, { id, kind, orderId, documentId }: MailRow): Promise<SendMailOptions> {
    const current = await settings();
    const { snapshot: order } = await sql.findOneByOrFail(OrderCopies, { id: orderId });
    const document = documentId === null ? null : await sql.findOneBy(Documents, { id: documentId });
    const path = isForShop(kind)
      ? `/admin/orders/${orderId}`
      : `/api/order-links/${orderId}?token=${links.seal(orderId)}`;
    const link = config.PUBLIC_URL + path;
    const view = mailView({
      kind,
      order,
      settings: current,
      invoiceNumber: document?.content.number ?? '',
      link,
    });
    const sender = config.MAIL_FROM ?? current.shop.email;
    return {
      // The same on every attempt, so that a mail whose first delivery went unconfirmed shows once.
      messageId: `<${id}@${new URL(config.PUBLIC_URL).hostname}>`,
      from: { name: current.shop.name, address: sender },
      replyTo: current.shop.email || sender,
      to: isForShop(kind) ? current.shop.email || sender : order.details.email,
      subject: view.subject,
      html: html(view),
      text: text(view),
      attachments: document?.pdf ? [{ filename: fileName(document.content), content: document.pdf }] : [],
    };
  }

  /** The row stays locked while it is sent, so two workers never send one mail. */
  async function send(sql: Sql, id: string): Promise<void> {
    const mail = await sql.findOne(Mails, {
      where: { id, state: 'pending' },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
    });
    if (!mail) return;
    const outcome = await transport.sendMail(await compose(sql, mail)).then(
      (): Partial<MailRow> => ({
        state: 'sent',
        attempts: mail.attempts + 1,
        sentAt: new Date(),
        dueAt: null,
      }),
      (error: unknown) => afterFailure(mail, error),
    );
    if (outcome.lastError)
      log.warn({ id, code: outcome.lastError, state: outcome.state }, 'A mail was not sent');
    await sql.update(Mails, { id }, outcome);
  }

  return {
    table: 'mails',
    concurrency: CONCURRENCY,
    run: (id) => database.transaction((sql) => send(sql, id)),
    close: () => Promise.resolve(transport.close()),
  };
}
