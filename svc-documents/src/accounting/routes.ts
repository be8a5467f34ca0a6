import { accountingRoutes as routes } from '@rigshop/contracts/documents';
import { paymentRoutes } from '@rigshop/contracts/payments';
import { createClient } from '@rigshop/service-kit/client';
import { asDownload } from '@rigshop/service-kit/download';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { readCashMonth } from '../cash-book/cash-month';
import { cashSheetApi } from '../cash-book/routes';
import type { Config } from '../config';
import type { Dependencies } from '../dependencies';
import { purchasesOfMonth } from '../inbox/purchases';
import { issuedIn } from './batches';
import { monthArchive } from './month-archive';
import { receiptsOf, summarizeReceipts } from './receipts';
import { summarizeVat } from './vat-summary';

/** A whole month is read, and the gateway waits 30 seconds. */
const LEDGER_TIMEOUT_MS = 20_000;

export function accountingApi(server: Server, dependencies: Dependencies, config: Config): void {
  const { database, settings } = dependencies;
  const sql = database.manager;
  const payments = createClient(
    'The payment service',
    config.PAYMENTS_URL,
    config.SERVICE_TOKEN,
    LEDGER_TIMEOUT_MS,
  );

  cashSheetApi(server, dependencies, payments);

  // The ledger is read before the first byte goes out, so that an outage is an error and not half an archive.
  serve(server, routes.download, async ({ params, reply }) => {
    const [ledger, cash] = await Promise.all([
      payments(paymentRoutes.readMonth, { params }),
      readCashMonth(dependencies, payments, params.month),
    ]);
    const archive = await monthArchive(sql, params.month, { ledger, cash }, await settings());
    return asDownload(reply, `contabilitate-${params.month}`, 'zip', archive);
  });

  serve(server, routes.vat, async ({ params: { month } }) => {
    const current = await settings();
    return summarizeVat(
      await issuedIn(sql, month, current),
      await purchasesOfMonth(sql, current.company.cui, month),
    );
  });

  serve(server, routes.receipts, async ({ params }) => {
    const { entries } = await payments(paymentRoutes.readMonth, { params });
    return summarizeReceipts(await receiptsOf(sql, params.month, entries, await settings()));
  });
}
