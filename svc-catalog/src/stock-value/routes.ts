import { stockValueRoutes, type StockValueReport, type StockValueRow } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { asDownload } from '@rigshop/service-kit/download';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { streamRomanianCsv, type Columns } from '@rigshop/service-kit/spreadsheet';
import { listStockValue, totalStockValue, valuedDay } from './report';

const UNKNOWN = 'necunoscut';

const COLUMNS: Record<StockValueReport['by'], Columns<StockValueRow>> = {
  product: {
    Produs: ({ name }) => name,
    Cod: ({ sku }) => sku,
    Bucăți: ({ units }) => String(units),
    'Cost unitar (RON)': ({ value, units }) => (value === null ? UNKNOWN : value / units),
    'Valoare fără TVA (RON)': ({ value }) => value ?? UNKNOWN,
  },
  category: {
    Categorie: ({ name }) => name || 'Fără categorie',
    Bucăți: ({ units }) => String(units),
    'Din care cu cost necunoscut': ({ unknownUnits }) => String(unknownUnits),
    'Valoare fără TVA (RON)': ({ value }) => value ?? UNKNOWN,
  },
};

export function stockValueApi(server: Server, { manager: sql }: Database): void {
  serve(server, stockValueRoutes.list, ({ query, language }) =>
    listStockValue(sql, query, language, new Date()),
  );

  serve(server, stockValueRoutes.totals, ({ query }) => totalStockValue(sql, query, new Date()));

  serve(server, stockValueRoutes.export, async ({ query, reply }) => {
    const now = new Date();
    const { rows } = await listStockValue(sql, query, 'ro', now);
    return asDownload(
      reply,
      `stoc-${valuedDay(query, now)}`,
      'csv',
      streamRomanianCsv(COLUMNS[query.by], rows),
    );
  });
}
