import type { ConnectionFault } from '@rigshop/contracts/connections';
import type { Connections, Connector, Report } from '@rigshop/service-kit/connections/keep';
import type { Variables } from '@rigshop/service-kit/connections/keys';
import type { Sql } from '@rigshop/service-kit/database';
import { blamesSender } from './after-failure';
import { connectSmtp, verifySmtp, type Smtp, type SmtpFailure } from './smtp';

export interface MailServer extends Smtp {
  url: string;
  /** The sender's address, when it is not the shop's e-mail from the settings. */
  sender: string | undefined;
}

export type MailServers = Connections<'smtp', MailServer>;

/** Port 465 speaks TLS from its first byte. On any other the server is asked to start it. */
function urlOf({ host, port, user = '', password = '' }: Variables): string {
  const login = `${encodeURIComponent(user)}:${encodeURIComponent(password)}`;
  return `${port === '465' ? 'smtps' : 'smtp'}://${login}@${host}:${port}`;
}

/** Undefined when only that one mail is at fault, as with a mistyped recipient. */
export function faultOf(failure: SmtpFailure): ConnectionFault | undefined {
  const { code, response, isTls } = failure;
  const detail = /^\d{3}/.exec(response)?.[0] ?? code;
  if (code === 'EAUTH')
    return { code: detail.startsWith('4') ? 'connection_refused' : 'connection_keys', detail };
  if (isTls) return { code: 'connection_tls', detail };
  const isAboutMail = code === 'EENVELOPE' || code === 'EMESSAGE';
  if (response === '') return isAboutMail ? undefined : { code: 'connection_silent', detail };
  if (response.startsWith('5') && blamesSender(failure)) return { code: 'connection_sender', detail };
  const isPolicy = /^5\d\d[ -]5\.7\./.test(response);
  return isAboutMail && !isPolicy ? undefined : { code: 'connection_refused', detail };
}

function connect(_name: 'smtp', variables: Variables, report: Report): MailServer {
  const url = variables.SMTP_URL ?? urlOf(variables);
  const smtp = connectSmtp(url);
  return {
    ...smtp,
    url,
    sender: variables.MAIL_FROM,
    async send(mail) {
      const failure = await smtp.send(mail);
      const fault = failure && faultOf(failure);
      if (fault !== undefined) report(fault);
      return failure;
    },
  };
}

export const mailConnector: Connector<'smtp', MailServer> = {
  names: ['smtp'],
  connect,
  async test({ url }) {
    const failure = await verifySmtp(url);
    return failure && (faultOf(failure) ?? { code: 'connection_refused', detail: failure.code });
  },
};

/** Mail that another server put off, for up to an hour, need not wait that out with a new one. */
export async function hurryWaitingMails(sql: Sql, now: Date): Promise<void> {
  await sql.query(
    `UPDATE mails SET due_at = $1 WHERE id = ANY (ARRAY(
       SELECT id FROM mails WHERE due_at > $1 FOR NO KEY UPDATE SKIP LOCKED))`,
    [now],
  );
}
