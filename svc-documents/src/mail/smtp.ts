import type { Readable } from 'node:stream';
import { createTransport, type SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';

export const CONNECTIONS = 4;
/** Someone is waiting for the outcome of a test. */
const TEST_MS = 8000;

export interface SmtpFailure {
  code: string;
  command: string;
  /** The server's sentence, or nothing when it gave none. */
  response: string;
  sender: string;
  /** The server was given the whole mail and never answered, so it may well have delivered it. */
  isUnanswered: boolean;
  /** It offers no encryption, or its certificate is not to be trusted. */
  isTls: boolean;
}

export interface Smtp {
  /** Null when the server took the mail. */
  send(mail: SendMailOptions): Promise<SmtpFailure | null>;
  /** Mail that is on its way still goes. */
  close(): void;
}

/** A parameter of the URL, such as `?requireTLS=false` for a relay on a private network, wins over these. */
export function smtpOptions(url: string): Record<string, string | number | boolean> {
  return {
    url,
    requireTLS: !/^(localhost|127(\.\d+){3}|\[::1\])$/i.test(new URL(url).hostname),
    maxConnections: CONNECTIONS,
    maxRequeues: 0,
    connectionTimeout: 10_000,
    greetingTimeout: 60_000,
    // RFC 5321 gives a server this long to accept a mail. A client that leaves sooner sends it twice.
    socketTimeout: 10 * 60_000,
  };
}

function toFailure(error: unknown, sender = ''): SmtpFailure {
  const {
    code = 'unknown',
    response = '',
    command = '',
    message = '',
  } = error as Partial<SmtpFailure & Error>;
  // Nodemailer replaces the code of a socket's error, which leaves only its message to tell by.
  const isTls = code === 'ETLS' || (code === 'ESOCKET' && /certificate|ssl|tls/i.test(message));
  return { code, command, response, sender, isUnanswered: false, isTls };
}

/** Connects and logs in, and sends nothing. */
export function verifySmtp(url: string): Promise<SmtpFailure | null> {
  return createTransport({ ...smtpOptions(url), greetingTimeout: TEST_MS, socketTimeout: TEST_MS })
    .verify()
    .then(() => null, toFailure);
}

export function connectSmtp(url: string): Smtp {
  const transport = createTransport({ ...smtpOptions(url), pool: true });
  // Only the stream that the connection reads tells how far a mail got.
  const bodies = new WeakMap<object, Readable>();
  transport.use('stream', ({ message, data }, done) => {
    message.processFunc((body) => {
      bodies.set(data.raw as Buffer, body);
      return body;
    });
    done();
  });

  async function send(mail: SendMailOptions): Promise<SmtpFailure | null> {
    const message = new MailComposer(mail).compile();
    // In one piece, because a streamed mail leaves in many small writes.
    const [envelope, raw] = [message.getEnvelope(), await message.build()];
    try {
      await transport.sendMail({ envelope, raw });
      return null;
    } catch (error) {
      const failure = toFailure(error, envelope.from || '');
      return { ...failure, isUnanswered: failure.response === '' && bodies.get(raw)?.readableEnded === true };
    }
  }

  // A closed pool never answers for a mail that it is given.
  const underWay = new Set<Promise<unknown>>();
  return {
    send(mail) {
      const sending: Promise<SmtpFailure | null> = send(mail).finally(() => underWay.delete(sending));
      underWay.add(sending);
      return sending;
    },
    close: () => void Promise.allSettled(underWay).then(() => transport.close()),
  };
}
