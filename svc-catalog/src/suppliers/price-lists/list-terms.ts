import type { PriceListOptions, Supplier } from '@rigshop/contracts/catalog';
import type { Sql } from '@rigshop/service-kit/database';
import { thousandsMarkOf, type Mark } from '@rigshop/service-kit/read-amount';
import type { TableStream } from '@rigshop/service-kit/read-table';
import { MARKS } from '../../import/read-file';
import { readSettings } from '../../settings/settings';
import { leiPerUnit } from '../rate';
import type { KnownColumn } from './list-columns';
import type { ListTerms } from './read-offer';
import { currencyIn, includesVat, statedIn, withoutCurrency } from './terms';

/** It reads the file once more, so it is asked only when a cost needs it. */
async function findMark(table: TableStream, at: number): Promise<Mark | undefined> {
  const proofs = new Map<Mark | undefined, string>();
  for await (const { cells, numeric, overflows } of table.rows()) {
    const cost = overflows || numeric?.includes(at) ? '' : withoutCurrency(cells[at] ?? '');
    proofs.set(thousandsMarkOf([cost]), cost);
  }
  return thousandsMarkOf(proofs.values());
}

/** What the owner has said comes first, then the cost's heading, and then the titles above it. */
export async function readListTerms(
  sql: Sql,
  table: TableStream,
  columns: KnownColumn[],
  supplier: Supplier,
  said: Pick<PriceListOptions, 'vat' | 'thousands'>,
): Promise<ListTerms> {
  const at = columns.findIndex(({ field }) => field === 'cost');
  const [heading, titles] = [columns[at]?.heading ?? '', statedIn(table.titles)];
  let mark: Promise<Mark | undefined> | undefined;
  return {
    columns,
    currency: supplier.currency,
    rate: await leiPerUnit(sql, supplier),
    statedCurrency: currencyIn(heading) ?? titles.currency,
    vatIncluded: said.vat ? said.vat === 'included' : (includesVat(heading) ?? titles.vatIncluded ?? false),
    vatRate: (await readSettings(sql)).invoicing.vatRate,
    statedMark: said.thousands && MARKS[said.thousands],
    provenMark: () => (mark ??= findMark(table, at)),
  };
}
