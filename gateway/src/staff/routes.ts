import { staffRoutes } from '@rigshop/contracts/staff';
import type { Sql } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { refuseStale } from '@rigshop/service-kit/stale';
import { Staff, type StaffRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { addColleague, changeColleague, listColleagues } from './colleagues';
import { sendLink } from './password-links';
import { closeSessions } from './sessions';
import { endTwoStep } from './two-step';

/** What an owner does to other people's accounts. */
export function staffApi(server: Server, dependencies: Dependencies): void {
  const { database } = dependencies;

  serve(server, staffRoutes.list, ({ query }) => listColleagues(database.manager, query));

  serve(server, staffRoutes.invite, async ({ body, staff, language }) => {
    const invited = await database.transaction((sql) => addColleague(sql, staff, body));
    return { ...invited, ...(await sendLink(dependencies, invited, language, staff.id)) };
  });

  serve(server, staffRoutes.newLink, async (call) => {
    const colleague = await changeColleague(database, call, 'staff.link');
    return sendLink(dependencies, colleague, call.language, call.staff.id);
  });

  serve(server, staffRoutes.change, async (call) => {
    const { was, ...change } = call.body;
    async function apply(sql: Sql, { id, role }: StaffRow): Promise<void> {
      refuseStale({ role }, { change, was });
      if (change.role) await sql.update(Staff, { id }, { role: change.role });
      if (change.twoStep === false) await endTwoStep(sql, id);
    }
    await changeColleague(database, call, 'staff.change', apply, change);
  });

  serve(server, staffRoutes.signOut, async (call) => {
    await changeColleague(database, call, 'staff.sign-out', (sql, { id }) => closeSessions(sql, id));
  });

  serve(server, staffRoutes.remove, async (call) => {
    await changeColleague(database, call, 'staff.remove', (sql, { id }) => sql.delete(Staff, { id }));
  });
}
