import { tillOrderRoutes } from '@rigshop/contracts/orders';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { senderOf } from '../checkout/sender';
import type { Dependencies } from '../dependencies';
import { toSnapshot } from '../lifecycle/snapshots';
import { placeTillOrder } from './place-till-order';

export function tillOrderApi(server: Server, dependencies: Dependencies): void {
  serve(server, tillOrderRoutes.place, async ({ body, request }) =>
    toSnapshot(await placeTillOrder(dependencies, body, senderOf(request))),
  );
}
