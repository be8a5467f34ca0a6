import type { StaffMember } from '@rigshop/contracts/gateway';
import { ApiError } from '@rigshop/service-kit/errors';
import { passwordMatches } from '@rigshop/service-kit/passwords';
import type { FastifyRequest } from 'fastify';
import { networkOf } from '../access/clients';
import { guarded, type Limit } from '../access/throttle';
import { writeAudit } from '../audit/audit-log';
import { Staff, type StaffRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { openSession } from './sessions';
import { spendCode } from './two-step';

function wrongCredentials(): ApiError {
  return new ApiError(401, 'wrong_credentials', 'Wrong e-mail or password');
}

/** A browser that the person has used before is counted apart, so no stranger's guesses lock them out of it. */
function guessLimits({ cookies }: Dependencies, request: FastifyRequest, email: string): Limit[] {
  const isSignedIn = request.caller?.staff?.email === email;
  const browser = cookies.knownBrowser(request, email) ?? (isSignedIn && cookies.sessionToken(request));
  const [source, account] = browser
    ? [`in ${browser} as ${email}`, `in known browsers as ${email}`]
    : [`from ${networkOf(request)}`, `as ${email}`];
  return [
    { key: `sign-in ${source}`, maxAttempts: 10 },
    { key: `sign-in ${account}`, maxAttempts: 100 },
  ];
}

export function checkPassword(
  dependencies: Dependencies,
  request: FastifyRequest,
  email: string,
  password: string,
): Promise<StaffRow> {
  return guarded(dependencies, guessLimits(dependencies, request, email), async () => {
    const staff = await dependencies.database.manager.findOneBy(Staff, { email });
    if (!(await passwordMatches(password, staff?.passwordHash ?? undefined)) || !staff)
      throw wrongCredentials();
    return staff;
  });
}

export async function signIn(
  dependencies: Dependencies,
  request: FastifyRequest,
  { email, password, code }: { email: string; password: string; code?: string },
): Promise<{ staff: StaffMember; token: string }> {
  const staff = await checkPassword(dependencies, request, email, password);
  if (staff.twoStep) {
    if (!code?.trim())
      throw new ApiError(401, 'code_required', 'Send the `code` from your authenticator app too');
    await spendCode(dependencies, staff, code);
  }
  return dependencies.database.transaction(async (sql) => {
    // Checking takes a moment, in which the password may have been changed and its sessions ended.
    const unchanged = { id: staff.id, passwordHash: staff.passwordHash ?? '' };
    const { affected } = await sql.update(Staff, unchanged, { lastSignIn: new Date() });
    if (!affected) throw wrongCredentials();
    await writeAudit(sql, staff, 'session.open', email);
    return { staff, token: await openSession(sql, staff.id, request.headers['user-agent']) };
  });
}
