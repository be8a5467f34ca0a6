import {
  MAX_PRICE_LIST_ROWS,
  type PriceListOptions,
  type PriceListReport,
  type Supplier,
} from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Language } from '@rigshop/contracts/wire';
import type { Database, Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { streamTable, type TableStream } from '@rigshop/service-kit/read-table';
import type { FileHandle } from 'node:fs/promises';
import { raiseVersion } from '../../catalogue-version';
import { toRowNotes } from '../../import/notes';
import { lockSupplier, readSupplier } from '../find-suppliers';
import { followOffers } from '../follow-offers';
import { makeOwn } from '../save-supplier';
import { compareList, firstChanges } from './compare-list';
import { readLayout, recordApplied, type Layout } from './layout';
import { isListHeading, readListColumns } from './list-columns';
import { readListTerms } from './list-terms';
import { matchRows } from './match-rows';
import { habitsOf, judgeRows, movedColumns, unclearColumns, type Objection } from './objections';
import { stageRows } from './stage-rows';
import { writeOffers } from './write-offers';

export interface ListRun {
  supplierId: number;
  options: Omit<PriceListOptions, 'fromAddress'>;
  /** Null for a scheduled list. */
  staff: StaffMember | null;
  language: Language;
  /** Ends it with nothing changed. */
  signal: AbortSignal;
}

export class ListRefused extends ApiError {
  constructor(
    readonly objections: Objection[],
    language: Language,
  ) {
    const reasons = objections.map(({ code, message }): [string, string] => [code, message[language]]);
    super(422, 'price_list_refused', reasons.map(([, why]) => why).join(' '), Object.fromEntries(reasons));
  }
}

/** The rows were read by the terms that the supplier had before it was locked. */
async function lockUnchanged(sql: Sql, { id, currency, rate }: Supplier): Promise<void> {
  const now = await lockSupplier(sql, id);
  if (now.currency !== currency || now.rate !== rate) throw new ApiError(409, 'changed_meanwhile');
}

/** A preview and the real thing are one path, which the preview leaves before it writes. */
async function runList(
  sql: Sql,
  table: TableStream,
  last: Layout | undefined,
  { supplierId, options, staff, language, signal }: ListRun,
): Promise<PriceListReport> {
  const { dryRun, partial, accept } = options;
  const supplier = await readSupplier(sql, supplierId);
  const read = readListColumns(table.header.cells, options.column, last?.columns ?? [], supplier.currency);
  // What the owner said of another layout may not hold for this one.
  const remembered = read.moved.length === 0 ? last : undefined;
  const said = { vat: options.vat ?? remembered?.vat, thousands: options.thousands ?? remembered?.thousands };
  const terms = await readListTerms(sql, table, read.columns, supplier, said);
  const staged = await stageRows(sql, table, terms, signal);

  if (!dryRun) await lockUnchanged(sql, supplier);
  await matchRows(sql, supplierId, partial);
  const found = await compareList(sql, supplierId, partial);
  const unclear = unclearColumns(read);
  const objections = [
    ...movedColumns(read),
    ...(unclear.length > 0 ? unclear : judgeRows(staged, found, supplier.currency, last?.habits)),
  ];
  const { added, changed, unchanged, withdrawn, matched, unmatched } = found;
  const counts = { added, changed, unchanged, withdrawn, matched, unmatched, leftOut: staged.leftOut };
  const report: PriceListReport = {
    ...counts,
    sheet: table.sheet,
    otherSheets: table.otherSheets,
    columns: read.columns.map((column, at) => ({ ...column, sample: staged.samples[at] ?? '' })),
    currency: supplier.currency,
    rate: terms.rate,
    vatIncluded: terms.vatIncluded,
    objections: objections.map((each) => ({ ...each, message: each.message[language] })),
    errors: toRowNotes(staged.errors, language),
    warnings: toRowNotes(staged.warnings, language),
    changes: await firstChanges(sql),
    prices: null,
  };
  if (dryRun) return report;

  const standing = objections.filter(({ code, canAccept }) => !canAccept || !accept.includes(code));
  if (standing.length > 0) throw new ListRefused(standing, language);
  await writeOffers(sql, supplier, partial);
  const sheet = options.sheet ?? remembered?.sheet;
  if (!partial)
    await recordApplied(sql, supplierId, { ...said, sheet, columns: read.columns, habits: habitsOf(staged) });
  await makeOwn(sql, supplierId);
  const accepted = objections.map(({ code }) => code);
  if (staff) await audit(sql, staff, 'supplier.apply_list', supplier.name, { ...counts, partial, accepted });
  signal.throwIfAborted();
  await raiseVersion(sql);
  return report;
}

/** Lists take turns in a process, so that they never hold more than one of the connections that sales need. */
let lastInLine: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = lastInLine.then(work);
  lastInLine = done.catch(() => {});
  return done;
}

/** The offers change in one transaction, so a list that is refused or interrupted leaves nothing. */
export async function applyList(
  database: Database,
  file: FileHandle,
  run: ListRun,
): Promise<PriceListReport> {
  const report = await inTurn(async () => {
    const last = await readLayout(database.manager, run.supplierId);
    const reading = {
      isHeading: (cell: string) => isListHeading(cell, last?.columns ?? []),
      maxRows: MAX_PRICE_LIST_ROWS,
      sheet: run.options.sheet ?? last?.sheet,
    };
    return streamTable(file, reading, (table) =>
      database.transaction((sql) => runList(sql, table, last, run)),
    );
  });
  if (run.options.dryRun) return report;
  // Until the planner learns of a first list, it takes 50,000 offers for a handful.
  if (report.added > report.changed + report.unchanged) await database.query('ANALYZE supplier_offers');
  return { ...report, prices: await followOffers(database, run.supplierId) };
}
