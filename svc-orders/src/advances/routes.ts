import { advanceRoutes } from '@rigshop/contracts/orders';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { commitChange } from '../lifecycle/commit-change';
import { toAdminOrderWithItems } from '../lifecycle/views';
import { askAdvance } from './ask-advance';

export function advanceApi(server: Server, dependencies: Dependencies): void {
  const { settings, now } = dependencies;
  serve(server, advanceRoutes.ask, async (call) => {
    const order = await commitChange(dependencies, call, askAdvance(call.body, await settings(), now()));
    return toAdminOrderWithItems(order, call.language, now());
  });
}
