import type { ReceiptMethod } from '@rigshop/contracts/orders';
import { perOnlineMethod, PROVIDERS } from '@rigshop/contracts/payment-providers';
import { toRon } from '@rigshop/money';
import { addMonths, dayOf, instantOf } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import { toRomanianCsv, type Cell } from '@rigshop/service-kit/spreadsheet';
import { And, LessThan, MoreThanOrEqual } from 'typeorm';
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
    dayOf(row.recordedAt).split('-').reverse().join('.'),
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
  const first = `${month}-01`;
  const entries = await sql.find(Ledger, {
    where: { recordedAt: And(MoreThanOrEqual(instantOf(first)), LessThan(instantOf(addMonths(first, 1)))) },
    order: { method: 'ASC', recordedAt: 'ASC', position: 'ASC' },
  });
  return toRomanianCsv([HEADER, ...entries.map(toCells)]);
}
