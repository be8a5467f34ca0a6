import { staffRoutes } from '@rigshop/contracts/staff';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { refuseStale } from '@rigshop/service-kit/stale';
import { Staff } from '../db/schema';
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

  serve(server, staffRoutes.newLink, async ({ params: { staffId: id }, staff: owner, language }) => {
    const colleague = await database.transaction((sql) =>
      changeColleague(sql, { owner, id, action: 'staff.link' }),
    );
    return sendLink(dependencies, colleague, language, owner.id);
  });

  serve(
    server,
    staffRoutes.change,
    async ({ params: { staffId: id }, body: { was, ...body }, staff: owner }) => {
      await database.transaction((sql) =>
        changeColleague(sql, { owner, id, action: 'staff.change', details: body }, async ({ role }) => {
          refuseStale({ role }, { change: body, was });
          if (body.role) await sql.update(Staff, { id }, { role: body.role });
          if (body.twoStep === false) await endTwoStep(sql, id);
        }),
      );
    },
  );

  serve(server, staffRoutes.signOut, async ({ params: { staffId: id }, staff: owner }) => {
    await database.transaction((sql) =>
      changeColleague(sql, { owner, id, action: 'staff.sign-out' }, () => closeSessions(sql, id)),
    );
  });

  serve(server, staffRoutes.remove, async ({ params: { staffId: id }, staff: owner }) => {
    await database.transaction((sql) =>
      changeColleague(sql, { owner, id, action: 'staff.remove' }, () => sql.delete(Staff, { id })),
    );
  });
}
