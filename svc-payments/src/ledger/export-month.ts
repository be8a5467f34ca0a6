import type { ReceiptMethod } from '@rigshop/contracts/orders';
import { perOnlineMethod, PROVIDERS } from '@rigshop/contracts/payment-providers';
import { toRon } from '@rigshop/money';
import { spanOf } from '@rigshop/romania/calendar';
import { formatShortDate } from '@rigshop/romania/dates';
import type { Sql } from '@rigshop/service-kit/database';
import { toRomanianCsv, type Cell } from '@rigshop/service-kit/spreadsheet';
import { Between } from 'typeorm';
import { Ledger, type LedgerRow } from '../db/schema';

const HEADER = [
  'Metodă',
  'Data',
  'Comanda',
  'Tip',
  'Încasat (RON)',
  'Restituit (RON)',
  'Suma la procesator',
  'Moneda',
  'Referință',
  'Bon fiscal',
  'Înregistrat de',
];

const METHODS: Record<ReceiptMethod, string> = {
  banktransfer: 'Transfer bancar',
  cash: 'Numerar sau ramburs',
  card: 'Card în magazin',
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
function toCells(row: LedgerRow): Cell[] {
  return [
    METHODS[row.method],
    formatShortDate(row.recordedAt.toISOString(), 'ro'),
    row.orderId,
    KINDS[row.kind],
    row.refundId ? null : toRon(row.amount),
    row.refundId ? -toRon(row.amount) : null,
    row.charge && row.charge.minor / 100,
    row.charge?.currency ?? null,
    row.reference,
    row.fiscalReceipt,
    row.recordedBy,
  ];
}

/** `month` is `YYYY-MM`, in Bucharest. */
export async function exportMonth(sql: Sql, month: string): Promise<string> {
  const entries = await sql.find(Ledger, {
    where: { recordedAt: Between(...spanOf(month)) },
    order: { method: 'ASC', recordedAt: 'ASC', position: 'ASC' },
  });
  return toRomanianCsv([HEADER, ...entries.map(toCells)]);
}
