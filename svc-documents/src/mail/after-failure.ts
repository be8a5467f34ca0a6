import { errorCode } from '@rigshop/service-kit/log';
import type { MailRow } from '../db/schema';

const MINUTE_MS = 60_000;

/** The enhanced status codes for a bad recipient, a closed mailbox, and content that is too big or unreadable. */
const NEVER_DELIVERABLE = /^5\d\d[ -]5\.(1\.[0-36]|1\.10|2\.[13]|3\.4|6\.\d+)\b/;

/**
 * A mail is given up only when the server says that it can never be delivered. A bare 5xx is just as
 * often our own missing login or wrong sender, so that mail is kept, and tried less often.
 */
export function afterFailure(
  { attempts }: Pick<MailRow, 'attempts'>,
  error: unknown,
  now: Date,
): Partial<MailRow> {
  const { response = '', command } = error as { response?: string; command?: string };
  const failure = { attempts: attempts + 1, lastError: errorCode(error) ?? 'unknown' };
  if (command !== 'MAIL FROM' && NEVER_DELIVERABLE.test(response))
    return { ...failure, state: 'refused', dueAt: null };
  const longestWait = (response.startsWith('5') ? 60 : 5) * MINUTE_MS;
  return { ...failure, dueAt: new Date(now.getTime() + Math.min(1000 * 2 ** attempts, longestWait)) };
}
