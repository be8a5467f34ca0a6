import { orderRoutes } from '@rigshop/contracts/orders';
import { paymentRoutes, type Payment } from '@rigshop/contracts/payments';
import { toRon } from '@rigshop/money';
import type { Client } from '@rigshop/service-kit/client';
import type { Database } from '@rigshop/service-kit/database';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { Ledger, type LedgerRow } from '../db/schema';
import { recordPayment } from './record-payment';

function toPayment(row: LedgerRow): Payment {
  return {
    ...row,
    amount: toRon(row.amount),
    totalReceived: toRon(row.totalReceived),
    recordedAt: row.recordedAt.toISOString(),
  };
}

export function ledgerApi(server: Server, database: Database, orders: Client): void {
  serve(server, paymentRoutes.record, async ({ params, headers, body, staff }) => {
    const order = await orders(orderRoutes.snapshot, { params });
    const receipt = { order, payment: body, key: headers['idempotency-key'] ?? null, staff };
    return toPayment(await database.transaction((sql) => recordPayment(sql, receipt, new Date())));
  });

  serve(server, paymentRoutes.list, async ({ params, query, reply }) => {
    const [rows, total] = await database.manager.findAndCount(Ledger, {
      where: { orderId: params.orderId },
      order: { sequence: 'DESC' },
      take: query.limit,
      skip: query.offset,
    });
    return sendPage(reply, { rows, total }).map(toPayment);
  });
}
