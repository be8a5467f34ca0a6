import { documentRoutes as routes } from '@rigshop/contracts/documents';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { DocumentRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { mailDocument } from '../mail/send-again';
import { findOrder, lookUpOrder } from '../orders/find-order';
import { sendDocument } from '../pdf/send-document';
import { buyerHasCertificate, warrantyView } from './cover';
import { currentCertificate, setWarrantyPeriod } from './issue-certificate';

export function warrantyApi(server: Server, dependencies: Dependencies): void {
  const { database, settings, now } = dependencies;
  const certificateOf = async (orderId: string): Promise<DocumentRow> =>
    currentCertificate(database.manager, await findOrder(database, orderId), await settings(), now());

  serve(server, routes.lookUpWarranty, async ({ body, language, reply }) =>
    warrantyView(await lookUpOrder(database, body, reply), language, now()),
  );

  serve(server, routes.downloadWarranty, async ({ params, reply }) => {
    if (!buyerHasCertificate(await findOrder(database, params.orderId)))
      throw new ApiError(409, 'no_certificate');
    return sendDocument(dependencies, reply, await certificateOf(params.orderId));
  });

  serve(server, routes.readWarranty, async ({ params, language }) =>
    warrantyView(await findOrder(database, params.orderId), language, now()),
  );

  serve(server, routes.generateWarranty, async ({ params, body, staff, language }) => {
    const copy = await setWarrantyPeriod(dependencies, staff, params.orderId, body.warrantyMonths);
    return warrantyView(copy, language, now());
  });

  serve(server, routes.downloadWarrantyAsStaff, async ({ params, query, reply }) =>
    sendDocument(dependencies, reply, await certificateOf(params.orderId), { ...query, print: true }),
  );

  serve(server, routes.downloadServiceWarranty, async ({ params, query, reply }) =>
    sendDocument(dependencies, reply, await certificateOf(params.orderId), query),
  );

  serve(server, routes.emailWarranty, async ({ params, body, staff }) => {
    if (body.warrantyMonths !== undefined)
      await setWarrantyPeriod(dependencies, staff, params.orderId, body.warrantyMonths);
    return mailDocument(dependencies, staff, await certificateOf(params.orderId));
  });
}
