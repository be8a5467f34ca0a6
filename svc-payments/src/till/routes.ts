import { tillRoutes } from '@rigshop/contracts/payments';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { sell } from './sell';

export function tillApi(server: Server, dependencies: Dependencies): void {
  serve(server, tillRoutes.sell, ({ body, headers, staff }) =>
    sell(dependencies, body, staff, headers['idempotency-key']),
  );
}
