import type { StaffMember } from '@rigshop/contracts/gateway';
import { launchRoutes, type LaunchCheck } from '@rigshop/contracts/launch';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { randomUUID } from 'node:crypto';
import type { Config } from './config';
import { Mails } from './db/schema';
import type { Dependencies } from './dependencies';
import { queueContactMail } from './mail/contact-mails';
import type { MailServers } from './mail/mail-server';

/** It travels as a message to the shop, so it tries the queue, the workers, the server and the shop's address. */
const TEST_MAIL = { kind: 'shop_contact_message', cause: 'test' } as const;

/** One that another server took says nothing of a new one. */
export function forgetTestMail(sql: Sql): Promise<unknown> {
  return sql.delete(Mails, TEST_MAIL);
}

/** It replaces the last one, which might otherwise be retried for ever. */
async function queueTestMail(sql: Sql, staff: StaffMember, now: Date): Promise<void> {
  const message = {
    id: randomUUID(),
    name: 'Lista de lansare',
    email: staff.email,
    subject: 'e-mail de probă',
    message: 'Dacă citești acest mesaj, magazinul poate trimite e-mailuri.',
    language: 'ro' as const,
    receivedAt: now.toISOString(),
  };
  await forgetTestMail(sql);
  await queueContactMail(sql, TEST_MAIL, message, now);
  await audit(sql, staff, 'mail.test', message.id);
}

async function checkMail(sql: Sql, hasNoServer: boolean): Promise<LaunchCheck> {
  const fault = { name: 'test_mail', state: 'blocks' } as const;
  if (hasNoServer) return { ...fault, cause: 'no_server', about: [] };
  const mail = await sql.findOne(Mails, { where: TEST_MAIL, order: { position: 'DESC' } });
  if (!mail) return { ...fault, cause: null, about: [] };
  if (mail.state === 'sent') return { ...fault, state: 'done', cause: null, about: [] };
  if (mail.lastError) return { ...fault, cause: 'failed', about: [mail.lastError] };
  return { ...fault, cause: 'sending', about: [] };
}

/** Filing by hand is lawful, so this blocks nothing. */
async function checkAnaf({ anaf, settings }: Dependencies): Promise<LaunchCheck> {
  const isSettled =
    (await settings()).invoicing.invoicedElsewhere || (await anaf())?.service === 'production';
  return { name: 'anaf', state: isSettled ? 'done' : 'advised', cause: null, about: [] };
}

export function launchApi(
  server: Server,
  dependencies: Dependencies,
  config: Config,
  servers: MailServers,
): void {
  const { database, settings, now } = dependencies;
  // Workers that run apart have Chromium, and perhaps the mail server, in their own config.
  const works = config.DOCUMENTS_ROLE === 'all';
  const pdf = { name: 'pdf', state: config.CHROMIUM_PATH ? 'done' : 'blocks', cause: null } as const;
  const onlyInbox: LaunchCheck = { name: 'mail_server', state: 'blocks', cause: null, about: [] };

  serve(server, launchRoutes.documents.checks, async () => [
    await checkMail(database.manager, works && !servers.get('smtp')),
    // A test mail that reaches the demo inbox says nothing of a real server.
    ...(servers.held('smtp').source === 'stand_in' ? [onlyInbox] : []),
    ...(works ? [{ ...pdf, about: [] }] : []),
    await checkAnaf(dependencies),
  ]);

  serve(server, launchRoutes.documents.sendTestMail, async ({ staff }) => {
    // The address may have been saved a moment ago, so the copy will not do.
    if (!(await settings(Infinity)).shop.email) throw new ApiError(409, 'no_shop_email');
    await database.transaction((sql) => queueTestMail(sql, staff, now()));
  });
}
