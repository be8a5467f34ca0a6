import { documentRoutes } from '@rigshop/contracts/documents';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { aboutOrder } from '../about';
import type { Dependencies } from '../dependencies';
import { findOrder } from '../orders/find-order';
import { keepVersion } from '../pdf/keep-version';
import { sendDocument } from '../pdf/send-document';
import { slipContent } from './slip-content';

export function packingSlipApi(server: Server, dependencies: Dependencies): void {
  const { database, settings, now } = dependencies;

  serve(server, documentRoutes.downloadPackingSlip, async ({ params, query, reply }) => {
    const { snapshot: order } = await findOrder(database, params.orderId);
    if (order.fulfilmentState === 'cancelled') throw new ApiError(409, 'order_cancelled');
    const content = slipContent(order, await settings());
    if (order.kind === 'service' || content.items.length === 0) throw new ApiError(409, 'nothing_to_pack');
    const slip = await keepVersion(database.manager, aboutOrder(order.id), content, now());
    return sendDocument(dependencies, reply, slip, { ...query, print: true });
  });
}
