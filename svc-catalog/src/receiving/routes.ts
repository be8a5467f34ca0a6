import { goodsReceiptRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { receiveGoods } from './receive-goods';

export function receivingApi(server: Server, database: Database): void {
  serve(server, goodsReceiptRoutes.create, ({ body, staff }) =>
    database.transaction((sql) => receiveGoods(sql, body, staff)),
  );
}
