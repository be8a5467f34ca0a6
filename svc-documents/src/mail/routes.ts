import { documentRoutes as routes } from '@rigshop/contracts/documents';
import { staffMailRoutes } from '@rigshop/contracts/staff';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { aboutOrderOrJob } from '../about';
import { Mails } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { dismissMail, listFailedMails, retryMail } from './failed-mails';
import { queueMails } from './queue-mail';
import { mailLink, orderMailView, resendMail } from './send-again';
import { passwordLinks } from './staff-mails';

export function mailApi(server: Server, dependencies: Dependencies): void {
  serve(server, routes.mailLink, ({ params }) => mailLink(dependencies, params.orderId));

  serve(server, routes.listMails, async ({ params, query, reply }) => {
    const [mails, total] = await dependencies.database.manager.findAndCount(Mails, {
      where: aboutOrderOrJob(params.orderId),
      order: { position: 'DESC' },
      skip: query.offset,
      take: query.limit,
    });
    return sendPage(reply, { rows: mails.map(orderMailView), total });
  });

  serve(server, routes.resendMail, ({ params, staff }) => resendMail(dependencies, staff, params));

  const { database, now, wakeWorkers } = dependencies;
  serve(server, staffMailRoutes.queue, async ({ body: message }) => {
    const mail = { kind: 'staff_link', cause: message.linkId, message } as const;
    await queueMails(database.manager, passwordLinks.recipient(message), [mail], now());
    wakeWorkers();
  });

  serve(server, routes.listFailedMails, async ({ query, reply }) =>
    sendPage(reply, await listFailedMails(database.manager, query)),
  );
  serve(server, routes.retryMail, async ({ params, staff }) => {
    await database.transaction((sql) => retryMail(sql, params.id, staff, now()));
    wakeWorkers();
  });
  serve(server, routes.dismissMail, ({ params, staff }) =>
    database.transaction((sql) => dismissMail(sql, params.id, staff)),
  );
}
