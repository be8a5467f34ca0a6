import type { MarginReport, MarginRow } from '@rigshop/contracts/payments';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { streamRomanianCsv, type Columns } from '@rigshop/service-kit/spreadsheet';
import type { Readable } from 'node:stream';
import { listMargins, type Naming } from './report';

const MAX_EXPORTED = 250_000;
const UNKNOWN = 'necunoscut';

const count = (row: MarginRow): string => String(row.count);

const GROUP_COLUMNS: Record<MarginReport['by'], Columns<MarginRow>> = {
  order: { Comanda: ({ key }) => key, Data: ({ name }) => name.split('-').reverse().join('.') },
  product: { 'Produs sau serviciu': ({ name }) => name, Bucăți: count },
  category: { Categorie: ({ name }) => name, Bucăți: count },
  month: { Luna: ({ name }) => name, Comenzi: count },
};

const AMOUNT_COLUMNS: Columns<MarginRow> = {
  'Vânzări fără TVA (RON)': ({ net }) => net,
  'Din care cu cost cunoscut (RON)': ({ coveredNet }) => coveredNet,
  'Costul mărfii (RON)': ({ goodsCost }) => goodsCost ?? UNKNOWN,
  'Curier și comisioane (RON)': ({ fees }) => fees,
  'Marjă la vânzările cu cost cunoscut (RON)': ({ margin }) => margin ?? UNKNOWN,
  'Marjă (%)': ({ margin, coveredNet }) =>
    margin === null || coveredNet === 0 ? null : Math.round((margin / coveredNet) * 10_000) / 100,
};

/** One statement reads it all, so the file adds up even while the shop sells. */
export async function exportMargins(sql: Sql, report: MarginReport, naming: Naming): Promise<Readable> {
  const { rows, total } = await listMargins(sql, { ...report, limit: MAX_EXPORTED, offset: 0 }, naming);
  if (total > MAX_EXPORTED)
    throw new ApiError(422, 'too_many_orders', `An export holds ${MAX_EXPORTED} orders. Choose fewer days`);
  return streamRomanianCsv({ ...GROUP_COLUMNS[report.by], ...AMOUNT_COLUMNS }, rows);
}
