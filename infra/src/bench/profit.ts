import type { StockValueTotals } from '@rigshop/contracts/catalog';
import type { MarginTotals } from '@rigshop/contracts/payments';
import { addDays, addMonths, dayOf } from '@rigshop/romania/calendar';
import { say } from '../say';
import { eventually } from '../testing/eventually';
import { withBenchShop } from './bench-shop';
import { placeModels } from './desk-models';
import { multiplyMargins, productSheet } from './profit-data';
import { timeCalls, timed } from './time-calls';

const TARGET_MS = 200;
/** Of the models, those whose goods have left. */
const MODELS_WITH_MARGIN = 4;

function callsFor(year: string, today: string): Record<string, string> {
  const margins = (query: string): string => `margins?${year}&limit=25&${query}`;
  return {
    "A year's totals": `margin-totals?${year}`,
    'By order': margins('by=order'),
    'By order, sorted by margin %': margins('by=order&sort=percent'),
    'By order, page 2,000 by margin': margins('by=order&sort=margin&offset=49975'),
    'By order, with an unknown cost': margins('by=order&only=unknown'),
    'By product': margins('by=product&sort=margin'),
    'By category': margins('by=category&sort=margin'),
    'By month': margins('by=month'),
    'Stock value today, totals': 'stock-value-totals',
    'Stock value today, by product': 'stock-values?limit=25',
    'Stock value today, by category': 'stock-values?limit=25&by=category',
    'Stock value six months ago': `stock-values?limit=25&day=${addMonths(today, -6)}`,
  };
}

export function benchProfit(): Promise<void> {
  return withBenchShop(async ({ call, cluster }) => {
    const today = dayOf(new Date());
    const year = `from=${addDays(today, -365)}&to=${today}`;
    const totals = (): Promise<MarginTotals> => call(`/api/admin/margin-totals?${year}`);
    await call('/api/admin/products/import', productSheet());
    const models = await placeModels(call);
    await eventually(async () => {
      const { orders, waiting } = await totals();
      if (orders < MODELS_WITH_MARGIN || waiting > 0) throw new Error('The models have no margins yet');
    });
    await multiplyMargins(cluster, models);
    const { products } = await call<StockValueTotals>('/api/admin/stock-value-totals');
    say(`${(await totals()).orders} orders in the last year, and ${products} products in stock`);

    await timeCalls(call, callsFor(year, today), TARGET_MS);
    const exported = await timed(() => call(`/api/admin/margin-exports?${year}`));
    say(`The CSV of the year's orders: ${(exported / 1000).toFixed(1)} s`);
  });
}
