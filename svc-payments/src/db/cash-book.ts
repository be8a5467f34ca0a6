import type { Settings } from '@rigshop/contracts/catalog';
import type { CashEntry } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';

/** Rows are only ever added. One for an order has its ledger row's id, and one for a card only answers the Z report. */
export const CashEntries = table('cash_entries', {
  id: column.uuid({ primary: true }),
  position: column.bigint({ insert: false }),
  day: column.text(),
  kind: column.text<CashEntry['kind']>(),
  orderId: nullable(column.text()),
  document: column.text(),
  explanation: column.text(),
  cashIn: column.bigint<Bani>(),
  cashOut: column.bigint<Bani>(),
  card: column.bigint<Bani>(),
  cancelsId: nullable(column.uuid()),
  idempotencyKey: nullable(column.text()),
  requestHash: nullable(column.text()),
  recordedBy: column.text(),
  recordedAt: column.time(),
});
export type CashEntryRow = RowOf<typeof CashEntries>;

/** A closed day, with its totals and the company as they were then. */
export const CashSheets = table('cash_sheets', {
  number: column.int({ primary: true }),
  day: column.text(),
  opening: column.bigint<Bani>(),
  cashIn: column.bigint<Bani>(),
  cashOut: column.bigint<Bani>(),
  cashTakings: column.bigint<Bani>(),
  cardTakings: column.bigint<Bani>(),
  revision: column.int(),
  zNumber: column.text(),
  zCash: column.bigint<Bani>(),
  zCard: column.bigint<Bani>(),
  counted: nullable(column.bigint<Bani>()),
  difference: column.bigint<Bani>(),
  note: column.text(),
  seller: column.jsonb<Settings['company']>(),
  idempotencyKey: nullable(column.text()),
  requestHash: column.text(),
  closedBy: column.text(),
  closedAt: column.time(),
});
export type CashSheetRow = RowOf<typeof CashSheets>;
