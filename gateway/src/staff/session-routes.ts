import { gatewayRoutes } from '@rigshop/contracts/gateway';
import { passwordLinkRoutes } from '@rigshop/contracts/staff';
import type { Language } from '@rigshop/contracts/wire';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { countAttempt } from '../access/throttle';
import { writeAudit } from '../audit/audit-log';
import { Staff } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { holderOf, redeemLink, sendLink } from './password-links';
import { closeSession } from './sessions';
import { signIn } from './sign-in';

/** Getting in and out, with a password or without one. */
export function sessionApi(server: Server, dependencies: Dependencies): void {
  const { database, cookies, log } = dependencies;

  serve(server, gatewayRoutes.signIn, async ({ body, request, reply }) => {
    const { staff, token } = await signIn(dependencies, request, body);
    cookies.setSession(reply, token);
    cookies.rememberBrowser(request, reply, staff.email);
    return staff;
  });

  serve(server, gatewayRoutes.session, ({ staff }) => staff);

  serve(server, gatewayRoutes.signOut, async ({ staff, request, reply }) => {
    await database.transaction(async (sql) => {
      await closeSession(sql, cookies.sessionToken(request) ?? '');
      await writeAudit(sql, staff, 'session.close', staff.email);
    });
    cookies.setSession(reply, null);
  });

  async function mailLinkTo(email: string, language: Language): Promise<void> {
    const staff = await database.manager.findOneBy(Staff, { email });
    if (staff?.passwordHash) await sendLink(dependencies, staff, language);
  }

  serve(server, passwordLinkRoutes.request, async ({ body: { email }, language }) => {
    await countAttempt(database, [{ key: `link for ${email}`, maxAttempts: 3 }]);
    // Not awaited, so that the time taken does not tell who has an account.
    mailLinkTo(email, language).catch((err: unknown) => log.error({ err }, 'A password link was not made'));
  });

  serve(server, passwordLinkRoutes.read, ({ body }) => holderOf(dependencies, database.manager, body.token));
  serve(server, passwordLinkRoutes.redeem, async ({ body, request, reply }) => {
    const { email } = await redeemLink(dependencies, body.token, body.newPassword);
    cookies.rememberBrowser(request, reply, email);
  });
}
