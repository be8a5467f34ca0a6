import type { Database, Sql } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import type { Config } from '../config';
import { Mails, type MailRow } from '../db/schema';
import type { Job } from '../workers';
import { afterFailure } from './after-failure';
import { admit } from './allowance';
import { mailComposer } from './compose';
import type { MailServers } from './mail-server';
import { CONNECTIONS } from './smtp';

export function mailJob(
  { database, settings, log }: { database: Database; settings: ReadSettings; log: Log },
  config: Config,
  servers: MailServers,
): Job {
  const compose = mailComposer(config);
  const isReady = (): boolean => servers.get('smtp') !== undefined;

  /** The row stays locked while it is sent, so two workers never send one mail. */
  async function send(sql: Sql, id: string): Promise<void> {
    const mail = await sql.findOne(Mails, {
      where: { id, state: 'pending' },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
    });
    if (!mail) return;
    const smtp = servers.get('smtp');
    const message = await compose(sql, mail, await settings(), smtp?.sender);
    if (!message) {
      await sql.update(Mails, { id }, { state: 'outdated', dueAt: null });
      return;
    }
    // Its server was replaced meanwhile. The mail is still owed, so it is queued again.
    if (!smtp || smtp !== servers.get('smtp')) return;
    const failure = await smtp.send(message);
    const outcome: Partial<MailRow> = failure
      ? afterFailure(mail, failure, new Date())
      : { state: 'sent', attempts: mail.attempts + 1, lastError: null, sentAt: new Date(), dueAt: null };
    if (outcome.lastError)
      log.warn({ id, code: outcome.lastError, state: outcome.state }, 'A mail was not sent');
    await sql.update(Mails, { id }, outcome);
  }

  return {
    table: 'mails',
    concurrency: CONNECTIONS,
    isReady,
    async run(id) {
      if (isReady() && (await database.transaction((sql) => admit(sql, id, new Date()))))
        await database.transaction((sql) => send(sql, id));
    },
    close: () => Promise.resolve(servers.get('smtp')?.close()),
  };
}
