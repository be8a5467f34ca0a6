import { salesRoutes } from '@rigshop/contracts/payments';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { salesReport } from './report';

export function salesApi(server: Server, { database }: Dependencies): void {
  serve(server, salesRoutes.report, ({ query, language }) => salesReport(database.manager, query, language));
}
