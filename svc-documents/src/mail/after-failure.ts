import type { MailRow } from '../db/schema';
import type { SmtpFailure } from './smtp';

const MINUTE_MS = 60_000;
const MAX_UNANSWERED = 2;

/** The enhanced status codes for a bad recipient, a closed mailbox, and content that is too big or unreadable. */
const NEVER_DELIVERABLE = /^5\d\d[ -]5\.(1\.[1-36]|1\.0(?=.*recipient)|1\.10|2\.[13]|3\.4|6\.\d+)\b/i;

/** Postfix and others judge the sender only once they have heard the recipient, and with the same codes. */
export function blamesSender({ command, response, sender }: SmtpFailure): boolean {
  const namesIt =
    response.toLowerCase().includes(`<${sender.toLowerCase()}>`) && !/recipient/i.test(response);
  return (
    command === 'MAIL FROM' || namesIt || /\bsender\b|\bfrom:? (address|header)|mail from/i.test(response)
  );
}

/**
 * A mail is given up when the server says that it can never be delivered. A bare 5xx is just as often our
 * own missing login or wrong sender, so that mail is kept, and tried less often. One that has probably
 * arrived twice is left to staff.
 */
export function afterFailure(
  mail: Pick<MailRow, 'attempts' | 'unanswered'>,
  failure: SmtpFailure,
  now: Date,
): Partial<MailRow> {
  const { code, response, isUnanswered } = failure;
  const unanswered = mail.unanswered + Number(isUnanswered);
  const noted = { attempts: mail.attempts + 1, unanswered, lastError: isUnanswered ? 'NO_ANSWER' : code };
  const isHopeless = NEVER_DELIVERABLE.test(response) && !blamesSender(failure);
  if (isHopeless || (isUnanswered && unanswered >= MAX_UNANSWERED))
    return { ...noted, state: 'refused', dueAt: null };
  const longestWait = (response.startsWith('5') ? 60 : 5) * MINUTE_MS;
  return { ...noted, dueAt: new Date(now.getTime() + Math.min(1000 * 2 ** mail.attempts, longestWait)) };
}
