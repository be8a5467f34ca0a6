import { inboxRoutes } from '@rigshop/contracts/inbox';
import { notFound } from '@rigshop/service-kit/errors';
import { createLog } from '@rigshop/service-kit/log';
import { serveProbes } from '@rigshop/service-kit/probes';
import { secretsMatch } from '@rigshop/service-kit/seal';
import { pageOf, serve } from '@rigshop/service-kit/serve';
import { createServer, type Server } from '@rigshop/service-kit/server';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { LOOPBACK } from '../launcher/ports';
import type { Part } from '../launcher/supervisor';
import { openMailStore, type MailStore } from './mail-store';

/** A mail may style itself and open links, inside a frame of this shop, and nothing else. */
const MAIL_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'; sandbox allow-popups allow-popups-to-escape-sandbox";

interface Options {
  dataDir: string;
  host?: string;
  apiPort: number;
  smtpPort: number;
  password: string;
}

const ATTACHMENT_TYPES: Record<string, string> = { '.ics': 'text/calendar', '.csv': 'text/csv' };

function inboxApi(store: MailStore): Server {
  const server = createServer({ log: createLog('inbox', 'error') });
  serveProbes(server);

  serve(server, inboxRoutes.list, async ({ query }) => {
    const mails = (await store.list()).filter(({ to }) => to.includes(query.to));
    return pageOf(mails, query);
  });

  serve(server, inboxRoutes.html, async ({ params, reply }) => {
    const mail = await store.read(params.id);
    if (!mail?.html) throw notFound('Mail');
    void reply.type('text/html; charset=utf-8').header('content-security-policy', MAIL_POLICY);
    return mail.html;
  });

  serve(server, inboxRoutes.attachment, async ({ params, reply }) => {
    const file = (await store.read(params.id))?.attachments.find(({ filename }) => filename === params.name);
    if (!file || typeof file.content === 'string') throw notFound('Attachment');
    void reply
      .type(ATTACHMENT_TYPES[path.extname(params.name)] ?? 'application/pdf')
      .header('content-disposition', `attachment; filename="${encodeURIComponent(params.name)}"`);
    return Buffer.from(new Uint8Array(file.content));
  });
  return server;
}

function smtpServer(store: MailStore, password: string): SMTPServer {
  return new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: (auth, _session, done) =>
      secretsMatch(auth.password ?? '', password)
        ? done(null, { user: auth.username })
        : done(new Error('Wrong password')),
    onData(stream, _session, done) {
      buffer(stream)
        .then((message) => store.add(message))
        .then(() => done(), done);
    },
  }).on('error', () => {});
}

/** Stands in for a mail provider: a real SMTP server that keeps what it is sent, for the browser to read. */
export function demoInbox({ dataDir, host = LOOPBACK, apiPort, smtpPort, password }: Options): Part {
  const store = openMailStore(path.join(dataDir, 'inbox'));
  let running: { api: Server; smtp: SMTPServer } | undefined;
  return {
    async start() {
      const { api, smtp } = (running = { api: inboxApi(store), smtp: smtpServer(store, password) });
      await api.listen({ host, port: apiPort });
      await new Promise<void>((resolve, reject) =>
        smtp.once('error', reject).listen(smtpPort, host, resolve),
      );
    },
    async stop() {
      if (!running) return;
      const { api, smtp } = running;
      running = undefined;
      await Promise.all([api.close(), new Promise<void>((resolve) => smtp.close(resolve))]);
    },
  };
}
