import { couponRoutes } from '@rigshop/contracts/orders';
import { fold } from '@rigshop/romania/text';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Raw } from 'typeorm';
import { Coupons } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { changeCoupon, createCoupon, toCoupon } from './edit-coupon';

export function couponApi(server: Server, { database, now }: Dependencies): void {
  serve(server, couponRoutes.list, async ({ query }) => {
    const part = fold(query.search).replaceAll(' ', '').toUpperCase();
    const page = await pageOfTable(database.manager, Coupons, query, {
      where: { code: Raw((code) => `strpos(${code}, :part) > 0`, { part }) },
      order: { createdAt: 'DESC', code: 'ASC' },
    });
    return mapPage(page, (row) => toCoupon(row, now()));
  });
  serve(server, couponRoutes.create, ({ body, staff }) =>
    database.transaction((sql) => createCoupon(sql, body, staff, now())),
  );
  serve(server, couponRoutes.change, ({ params, body, staff }) =>
    database.transaction((sql) => changeCoupon(sql, params.code, body, staff, now())),
  );
}
