import type { Database, Sql } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import { createTransport, type SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import type { Config } from '../config';
import { Mails, type MailRow } from '../db/schema';
import type { Job } from '../workers';
import { afterFailure } from './after-failure';
import { mailComposer } from './compose';

const CONCURRENCY = 4;

export function mailJob(
  { database, settings, log }: { database: Database; settings: ReadSettings; log: Log },
  config: Config & { SMTP_URL: string },
): Job {
  const compose = mailComposer(config);
  const transport = createTransport({
    url: config.SMTP_URL,
    pool: true,
    maxConnections: CONCURRENCY,
    maxRequeues: 0,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
  });

  /** In one piece, because a streamed mail leaves in many small writes. */
  async function deliver(letter: SendMailOptions): Promise<void> {
    const message = new MailComposer(letter).compile();
    await transport.sendMail({ envelope: message.getEnvelope(), raw: await message.build() });
  }

  /** The row stays locked while it is sent, so two workers never send one mail. */
  async function send(sql: Sql, id: string): Promise<void> {
    const mail = await sql.findOne(Mails, {
      where: { id, state: 'pending' },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
    });
    if (!mail) return;
    const letter = await compose(sql, mail, await settings());
    if (!letter) {
      await sql.update(Mails, { id }, { state: 'outdated', dueAt: null });
      return;
    }
    const outcome = await deliver(letter).then(
      (): Partial<MailRow> => ({
        state: 'sent',
        attempts: mail.attempts + 1,
        lastError: null,
        sentAt: new Date(),
        dueAt: null,
      }),
      (error: unknown) => afterFailure(mail, error, new Date()),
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
