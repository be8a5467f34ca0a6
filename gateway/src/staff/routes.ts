import { normalizeIP } from '@fastify/rate-limit';
import { gatewayRoutes } from '@rigshop/contracts/gateway';
import type { Database } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Cookies } from '../access/cookies';
import { writeAudit } from '../audit/audit-log';
import type { Config } from '../config';
import { Staff } from '../db/schema';
import { passwordMatches } from './passwords';
import { closeSession, openSession } from './sessions';
import { countAttempt, uncountAttempt, type Limit } from '../access/throttle';

/** An address is stopped long before an account is, so one stranger cannot lock the owner out. */
function signInLimits(ip: string, email: string): Limit[] {
  return [
    { key: `sign-in from ${normalizeIP(ip)}`, maxAttempts: 10 },
    { key: `sign-in as ${email}`, maxAttempts: 100 },
  ];
}

export function staffApi(
  server: Server,
  { database, cookies, config }: { database: Database; cookies: Cookies; config: Config },
): void {
  serve(server, gatewayRoutes.signIn, async ({ body, request, reply }) => {
    const limits = config.RATE_LIMITS === 'on' ? signInLimits(request.ip, body.email) : [];
    await countAttempt(database.manager, limits);
    const staff = await database.manager.findOneBy(Staff, { email: body.email });
    if (!(await passwordMatches(body.password, staff?.passwordHash)) || !staff) {
      throw new ApiError(401, 'wrong_credentials', 'Wrong e-mail or password');
    }
    await uncountAttempt(database.manager, limits);
    const token = await database.transaction(async (sql) => {
      await writeAudit(sql, staff, { action: 'session.open', subject: staff.id, details: {} });
      return openSession(sql, staff.id);
    });
    cookies.setSession(reply, token);
    return staff;
  });

  serve(server, gatewayRoutes.session, ({ staff }) => staff);

  serve(server, gatewayRoutes.signOut, async ({ staff, request, reply }) => {
    await database.transaction(async (sql) => {
      await closeSession(sql, cookies.sessionToken(request) ?? '');
      await writeAudit(sql, staff, { action: 'session.close', subject: staff.id, details: {} });
    });
    cookies.setSession(reply, null);
  });
}
