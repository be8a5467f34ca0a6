import {
  MAX_PRINTED_LINES,
  type FinishedLines,
  type PrintedStocktake,
  type StocktakeLine,
  type ValuedStocktakeLine,
} from '@rigshop/contracts/catalog';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Columns } from '@rigshop/service-kit/spreadsheet';
import { listLines, valueDifferences } from './lines';
import { readStocktake } from './stocktakes';

const UNKNOWN = 'necunoscut';

export const SHEET: Columns<StocktakeLine> = {
  Produs: ({ name }) => name,
  Cod: ({ sku }) => sku,
  'Stoc scriptic': ({ expected }) => String(expected),
  'Stoc faptic': ({ counted }) => String(counted),
  Plus: ({ counted, expected }) => String(Math.max(Number(counted) - expected, 0)),
  Minus: ({ counted, expected }) => String(Math.max(expected - Number(counted), 0)),
  'Serii lipsă': ({ missingSerials }) => missingSerials.join(' | '),
  'Comenzi afectate': ({ orders }) => orders.join(' | '),
  'Numărat de': ({ countedBy }) => countedBy,
};

export const VALUED_SHEET: Columns<ValuedStocktakeLine> = {
  ...SHEET,
  'Cost unitar (RON)': ({ unitCost }) => unitCost ?? UNKNOWN,
  'Valoarea diferenței (RON)': ({ counted, expected, differenceValue }) =>
    counted === expected ? 0 : (differenceValue ?? UNKNOWN),
};

export async function readFinished(
  sql: Sql,
  id: number,
  { show }: FinishedLines,
): Promise<Pick<PrintedStocktake, 'stocktake' | 'lines'>> {
  const stocktake = await readStocktake(sql, id);
  if (stocktake.number === null) throw new ApiError(409, 'stocktake_open');
  return { stocktake, lines: (await listLines(sql, id, { show, byName: true }, 'ro')).rows };
}

export async function readForPrint(sql: Sql, id: number, query: FinishedLines): Promise<PrintedStocktake> {
  const finished = await readFinished(sql, id, query);
  if (finished.lines.length > MAX_PRINTED_LINES)
    throw new ApiError(
      422,
      'stocktake_too_long',
      `A PDF holds ${MAX_PRINTED_LINES} lines. Download the spreadsheet`,
      {
        most: String(MAX_PRINTED_LINES),
      },
    );
  const [seller] = await values<PrintedStocktake['seller']>(
    sql,
    'SELECT seller FROM stocktakes WHERE id = $1',
    [id],
  );
  if (!seller) throw new Error(`Stocktake ${id} was finished without its company`);
  return { ...finished, seller, value: await valueDifferences(sql, id) };
}
