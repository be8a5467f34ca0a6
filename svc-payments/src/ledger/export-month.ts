import type { ReceiptMethod } from '@rigshop/contracts/orders';
import { perOnlineMethod, PROVIDERS } from '@rigshop/contracts/payment-providers';
import type { LedgerEntry, LedgerMonth } from '@rigshop/contracts/payments';
import { toRon } from '@rigshop/money';
import { spanOf } from '@rigshop/romania/calendar';
import { formatShortDate } from '@rigshop/romania/dates';
import { rows, withIsoTimes, type Database, type Sql } from '@rigshop/service-kit/database';
import { tabulate, toRomanianCsv, type Columns } from '@rigshop/service-kit/spreadsheet';
import { Between } from 'typeorm';
import { Costs, type CostRow } from '../db/costs';
import { Ledger, type LedgerRow } from '../db/schema';

const METHODS: Record<ReceiptMethod, string> = {
  banktransfer: 'Transfer bancar',
  cash: 'Numerar sau ramburs',
  card: 'Card în magazin',
  exchange: 'Compensare la schimb',
  ...perOnlineMethod(({ brand, provider }) =>
    brand === PROVIDERS[provider].name ? brand : `${brand} (${PROVIDERS[provider].name})`,
  ),
};

const KINDS: Record<LedgerRow['kind'], string> = {
  receipt: 'Încasare',
  refund: 'Restituire',
  correction: 'Corecție',
};

/** A correction stands, negative, in the column of the row that it reverses, so each column adds up to the truth. */
const COLUMNS: Columns<LedgerRow> = {
  Metodă: ({ method }) => METHODS[method],
  Data: ({ recordedAt }) => formatShortDate(recordedAt.toISOString(), 'ro'),
  Comanda: ({ orderId }) => orderId,
  Tip: ({ kind }) => KINDS[kind],
  'Încasat (RON)': ({ refundId, amount }) => (refundId ? null : toRon(amount)),
  'Restituit (RON)': ({ refundId, amount }) => (refundId ? -toRon(amount) : null),
  'Suma la procesator': ({ charge }) => charge && charge.minor / 100,
  Moneda: ({ charge }) => charge?.currency ?? null,
  Referință: ({ reference }) => reference,
  'Bon fiscal': ({ fiscalReceipt }) => fiscalReceipt,
  'Înregistrat de': ({ recordedBy }) => recordedBy,
  'Cost (RON)': () => null,
};

const COST_KINDS: Record<CostRow['kind'], string> = {
  parcel: 'Cost transport',
  payout_fee: 'Comision ramburs',
  transfer_fee: 'Comision transfer',
  provider_fee: 'Comision procesator',
};

/** A cost has a column of its own, and leaves those of receipts and refunds empty. */
const COST_COLUMNS: Columns<CostRow> = {
  ...Object.fromEntries(Object.keys(COLUMNS).map((heading) => [heading, () => null])),
  Metodă: ({ payee }) => payee,
  Data: ({ recordedAt }) => formatShortDate(recordedAt.toISOString(), 'ro'),
  Comanda: ({ orderId }) => orderId,
  Tip: ({ kind }) => COST_KINDS[kind],
  Referință: ({ reference }) => reference,
  'Înregistrat de': ({ recordedBy }) => recordedBy,
  'Cost (RON)': ({ amount }) => toRon(amount),
};

/** `month` is `YYYY-MM`, in Bucharest. */
export async function exportMonth(sql: Sql, month: string): Promise<string> {
  const entries = await sql.find(Ledger, {
    where: { recordedAt: Between(...spanOf(month)) },
    order: { method: 'ASC', recordedAt: 'ASC', position: 'ASC' },
  });
  const costs = await sql.find(Costs, {
    where: { recordedAt: Between(...spanOf(month)) },
    order: { kind: 'ASC', position: 'ASC' },
  });
  return toRomanianCsv([...tabulate(COLUMNS, entries), ...tabulate(COST_COLUMNS, costs).slice(1)]);
}

/** Which invoice a row pays depends on what its order was paid before, so its other rows come too. */
export function readMonth(database: Database, month: string): Promise<LedgerMonth> {
  return database.transaction('REPEATABLE READ', async (sql) => {
    const entries = await rows<Omit<LedgerEntry, 'recordedAt'> & { recordedAt: Date }>(
      sql,
      `SELECT id, order_id AS "orderId", position, kind, method, amount, reference, fiscal_receipt AS "fiscalReceipt",
         refund_id AS "refundId", corrects_id AS "correctsId", recorded_at AS "recordedAt",
         EXISTS (SELECT FROM cash_entries WHERE id = ledger.id) AS "atCounter"
       FROM ledger WHERE order_id IN (SELECT order_id FROM ledger WHERE recorded_at BETWEEN $1 AND $2)
       ORDER BY order_id, position`,
      spanOf(month),
    );
    return { csv: await exportMonth(sql, month), entries: entries.map(withIsoTimes) };
  });
}
