import { orderRoutes } from '@rigshop/contracts/orders';
import { paymentRoutes, type Account } from '@rigshop/contracts/payments';
import { receivedAt } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { LessThanOrEqual } from 'typeorm';
import { Refunds } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { viewBook } from '../ledger/book';
import { notifyOrder } from '../ledger/outflow';
import { viewAccount } from '../ledger/views';
import { commitRefund, retryRefund } from './commit-refund';
import { refundableLines } from './plan-refund';
import { previewRefund } from './preview-refund';
import { allowance } from './reduction';
import { sendRefund } from './send-refund';

export function refundApi(server: Server, dependencies: Dependencies): void {
  const { database, orders, settings, now, log } = dependencies;

  /** A refund that gets no answer now stays pending, and the reconciler sends it again. */
  async function sendAndShow(orderId: string, ids: string[]): Promise<Account> {
    await Promise.all(
      ids.map((id) =>
        sendRefund(dependencies, id).catch((err: unknown) => log.warn({ err, id }, 'The refund is pending')),
      ),
    );
    await notifyOrder(dependencies, orderId);
    return viewAccount(dependencies, orderId);
  }

  serve(server, paymentRoutes.previewRefund, async ({ params, body, staff }) => {
    const order = await orders(orderRoutes.snapshot, { params });
    const book = await viewBook(dependencies, params.orderId);
    const by = { staff, settings: await settings() };
    return previewRefund(order, book, body, allowance(order, refundableLines(order, book), body.line, by));
  });

  serve(server, paymentRoutes.refund, async ({ params, headers, body, staff, request }) => {
    const askedAt = receivedAt(request, now());
    const [order, toOrder, refunds] = await Promise.all([
      orders(orderRoutes.snapshot, { params }),
      body.toOrder ? orders(orderRoutes.snapshot, { params: { orderId: body.toOrder } }) : undefined,
      database.manager.countBy(Refunds, { ...params, createdAt: LessThanOrEqual(askedAt) }),
    ]);
    const seen = { order, toOrder, refunds, askedAt, settings: await settings() };
    const key = headers['idempotency-key'] ?? null;
    const ids = await database.transaction((sql) =>
      commitRefund(sql, orders, seen, key, { body, staff, now: now() }),
    );
    if (toOrder) await notifyOrder(dependencies, toOrder.id);
    return sendAndShow(order.id, ids);
  });

  serve(server, paymentRoutes.retryRefund, async ({ params, body, staff }) => {
    await database.transaction((sql) => retryRefund(sql, params, { body, staff, now: now() }));
    return sendAndShow(params.orderId, [params.id]);
  });
}
