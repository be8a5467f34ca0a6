import {
  goodsReceiptRoutes as receipts,
  incomingInvoiceRoutes as invoices,
  type IncomingInvoice,
} from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Database, Sql } from '@rigshop/service-kit/database';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { changeInvoice, matchLine } from './change-invoice';
import { amountsOf, countTasks, invoiceView, listInvoices } from './find-invoices';
import { listReceipts, readCosts, readHeading, readReceipt } from './find-receipts';
import { readInvoice, type Invoice } from './invoices';
import { linkReceipt } from './link-receipt';
import { lookUpCode } from './look-up-code';
import { receiveGoods } from './receive-goods';
import { reverseReceipt } from './reverse-receipt';
import { setCosts } from './set-costs';
import { settleCredits } from './settle-credits';

function receiptApi(server: Server, database: Database): void {
  const { manager } = database;

  serve(server, receipts.lookUp, ({ query }) => lookUpCode(manager, query.code, query.supplierId));
  serve(server, receipts.list, ({ query }) => listReceipts(manager, query));
  serve(server, receipts.read, ({ params }) => readReceipt(manager, params.id));
  serve(server, receipts.readCosts, ({ params }) => readCosts(manager, params.id));
  serve(server, receipts.readForPrint, ({ params: { id } }) =>
    database.transaction('REPEATABLE READ', async (sql) => ({
      heading: await readHeading(sql, id),
      receipt: await readReceipt(sql, id),
      costs: await readCosts(sql, id),
    })),
  );

  serve(server, receipts.create, async ({ body, staff, headers }) => {
    const id = await database.transaction((sql) =>
      receiveGoods(sql, body, staff, headers['idempotency-key']),
    );
    return readReceipt(manager, id);
  });
  serve(server, receipts.setCosts, async ({ params: { id }, body, staff }) => {
    await database.transaction((sql) => setCosts(sql, id, body, staff));
    return readCosts(manager, id);
  });
  serve(server, receipts.reverse, async ({ params: { id }, body, staff }) => {
    await database.transaction((sql) => reverseReceipt(sql, id, body.reason, staff));
    return readReceipt(manager, id);
  });
}

function invoiceApi(server: Server, database: Database): void {
  const { manager } = database;
  const shownAfter = async (
    staff: StaffMember,
    work: (sql: Sql) => Promise<Invoice>,
  ): Promise<IncomingInvoice> => invoiceView(manager, await database.transaction(work), staff);

  serve(server, invoices.tasks, () => countTasks(manager));
  serve(server, invoices.list, ({ query, staff }) => listInvoices(manager, query, staff));
  serve(server, invoices.read, ({ params, staff }) =>
    shownAfter(staff, (sql) => readInvoice(sql, params.id)),
  );
  serve(server, invoices.readAmounts, async ({ params }) => amountsOf(await readInvoice(manager, params.id)));
  serve(server, invoices.change, ({ params, body, staff }) =>
    shownAfter(staff, (sql) => changeInvoice(sql, params.id, body, staff)),
  );
  serve(server, invoices.match, ({ params, body, staff }) =>
    shownAfter(staff, (sql) => matchLine(sql, params, body, staff)),
  );
  serve(server, invoices.link, ({ params, body, staff }) =>
    shownAfter(staff, (sql) => linkReceipt(sql, params.id, body, staff)),
  );
  serve(server, invoices.settle, ({ params, body, staff }) =>
    shownAfter(staff, (sql) => settleCredits(sql, params.id, body, staff)),
  );
}

export function receivingApi(server: Server, database: Database): void {
  receiptApi(server, database);
  invoiceApi(server, database);
}
