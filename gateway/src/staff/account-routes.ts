import type { StaffMember } from '@rigshop/contracts/gateway';
import { accountRoutes } from '@rigshop/contracts/staff';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { writeAudit } from '../audit/audit-log';
import { Staff } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { hashNewPassword, setPassword } from './password-links';
import { closeSessions, listSessions } from './sessions';
import { checkPassword } from './sign-in';
import { beginTwoStep, confirmTwoStep, endTwoStep } from './two-step';

/** What each member of staff does to their own account. A screen that was left open is not enough: it asks for the password. */
export function accountApi(server: Server, dependencies: Dependencies): void {
  const { database, cookies } = dependencies;
  const audited = <T>(staff: StaffMember, action: string, work: (sql: Sql) => Promise<T>): Promise<T> =>
    database.transaction(async (sql) => {
      await writeAudit(sql, staff, action, staff.email);
      return work(sql);
    });

  serve(server, accountRoutes.read, async ({ staff, request }) => {
    const own = await database.manager.findOneByOrFail(Staff, { id: staff.id });
    const sessions = await listSessions(database.manager, staff.id, cookies.sessionToken(request) ?? '');
    return { ...own, recoveryCodesLeft: own.recoveryHashes.length, sessions };
  });

  serve(server, accountRoutes.changePassword, async ({ body, staff, request }) => {
    await checkPassword(dependencies, request, staff.email, body.password);
    const passwordHash = await hashNewPassword(body.newPassword);
    await audited(staff, 'account.password', (sql) =>
      setPassword(sql, staff.id, passwordHash, cookies.sessionToken(request)),
    );
  });

  serve(server, accountRoutes.revokeSession, ({ params, staff }) =>
    audited(staff, 'session.revoke', async (sql) => {
      const statement = 'DELETE FROM sessions WHERE id = $1 AND staff_id = $2 RETURNING id';
      if ((await rows(sql, statement, [params.sessionId, staff.id])).length === 0) throw notFound('Session');
    }),
  );

  serve(server, accountRoutes.beginTwoStep, async ({ body, staff, request }) =>
    beginTwoStep(dependencies, await checkPassword(dependencies, request, staff.email, body.password)),
  );

  serve(server, accountRoutes.confirmTwoStep, ({ body, staff, request }) =>
    audited(staff, 'account.two-step-on', async (sql) => {
      const recoveryCodes = await confirmTwoStep(dependencies, sql, staff.id, body.code);
      await closeSessions(sql, staff.id, cookies.sessionToken(request));
      return { recoveryCodes };
    }),
  );

  serve(server, accountRoutes.endTwoStep, async ({ body, staff, request }) => {
    await checkPassword(dependencies, request, staff.email, body.password);
    await audited(staff, 'account.two-step-off', (sql) => endTwoStep(sql, staff.id));
  });
}
