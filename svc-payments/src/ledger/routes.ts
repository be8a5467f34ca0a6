import { orderRoutes } from '@rigshop/contracts/orders';
import { paymentRoutes, type Payment } from '@rigshop/contracts/payments';
import { toRon } from '@rigshop/money';
import { withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { asDownload } from '@rigshop/service-kit/download';
import { receivedAt } from '@rigshop/service-kit/identity';
import { mapPage, pageOf, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { LedgerRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { dismissAlert } from './alerts';
import { readBook, viewBook } from './book';
import { correctEntry } from './correct-entry';
import { exportMonth, readMonth } from './export-month';
import { findFiscalReceipts } from './fiscal-receipt';
import { seenToHaveLeft, notifyOrder } from './outflow';
import { recordPayment } from './record-payment';
import { toPayment, viewAccount } from './views';

export function ledgerApi(server: Server, dependencies: Dependencies): void {
  const { database, orders, now } = dependencies;

  async function entered(write: (sql: Sql) => Promise<LedgerRow>): Promise<Payment> {
    const payment = await database.transaction(async (sql) => {
      const row = await write(sql);
      return toPayment(row, await readBook(sql, row.orderId));
    });
    await notifyOrder(dependencies, payment.orderId);
    return payment;
  }

  serve(server, paymentRoutes.record, async ({ params, headers, body, staff }) => {
    const order = await orders(orderRoutes.snapshot, { params });
    const receipt = { order, payment: body, key: headers['idempotency-key'] ?? null, staff };
    return entered((sql) => recordPayment(sql, receipt, now()));
  });
  serve(server, paymentRoutes.correct, async ({ params, body, staff, request }) => {
    const askedAt = receivedAt(request, now());
    const order = await orders(orderRoutes.snapshot, { params });
    const mistake = { ...params, ...body, hadLeft: seenToHaveLeft(order, body.expectedFulfilment, askedAt) };
    return entered((sql) => correctEntry(sql, orders, mistake, staff, now()));
  });

  serve(server, paymentRoutes.list, async ({ params, query }) => {
    const book = await viewBook(dependencies, params.orderId);
    return mapPage(pageOf(book.ledger.toReversed(), query), (row) => toPayment(row, book));
  });
  serve(server, paymentRoutes.findFiscalReceipts, async ({ query }) => {
    const found = await findFiscalReceipts(database.manager, query.search, query);
    return mapPage(found, (row) => ({ ...withIsoTimes(row), amount: toRon(row.amount) }));
  });
  serve(server, paymentRoutes.account, ({ params }) => viewAccount(dependencies, params.orderId));

  serve(server, paymentRoutes.dismissAlert, async ({ params: { orderId, id }, staff }) => {
    await database.transaction((sql) => dismissAlert(sql, orderId, id, staff));
    return viewAccount(dependencies, orderId);
  });

  serve(server, paymentRoutes.exportMonth, async ({ params: { month }, reply }) =>
    asDownload(reply, `incasari-${month}`, 'csv', await exportMonth(database.manager, month)),
  );
  serve(server, paymentRoutes.readMonth, ({ params }) => readMonth(database, params.month));
}
