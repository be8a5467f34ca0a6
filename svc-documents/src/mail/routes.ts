import { documentRoutes as routes } from '@rigshop/contracts/documents';
import { staffMailRoutes } from '@rigshop/contracts/staff';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { aboutOrderOrJob } from '../about';
import { Mails } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { dismissMail, listFailedMails, retryMail } from './failed-mails';
import { queueMails } from './queue-mail';
import { mailLink, orderMailView, resendMail } from './send-again';
import { passwordLinks } from './staff-mails';

export function mailApi(server: Server, dependencies: Dependencies): void {
  const { database, now, wakeWorkers } = dependencies;
  // Any write to this service may have made a mail due.
  server.addHook('onResponse', async ({ method }) => {
    if (method !== 'GET') wakeWorkers();
  });

  serve(server, routes.mailLink, ({ params }) => mailLink(dependencies, params.orderId));

  serve(server, routes.listMails, async ({ params, query }) => {
    const newestFirst = { where: aboutOrderOrJob(params.orderId), order: { position: 'DESC' } } as const;
    return mapPage(await pageOfTable(database.manager, Mails, query, newestFirst), orderMailView);
  });

  serve(server, routes.resendMail, ({ params, staff }) => resendMail(dependencies, staff, params));

  serve(server, staffMailRoutes.queue, async ({ body: message }) => {
    const mail = { kind: 'staff_link', cause: message.linkId, message } as const;
    await queueMails(database.manager, passwordLinks.recipient(message), [mail], now());
  });

  serve(server, routes.listFailedMails, ({ query, staff }) =>
    listFailedMails(database.manager, query, staff),
  );
  serve(server, routes.retryMail, ({ params, staff }) =>
    database.transaction((sql) => retryMail(sql, params.id, staff, now())),
  );
  serve(server, routes.dismissMail, ({ params, staff }) =>
    database.transaction((sql) => dismissMail(sql, params.id, staff)),
  );
}
