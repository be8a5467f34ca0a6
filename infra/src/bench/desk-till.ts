import type { AdminProduct, TillScan } from '@rigshop/contracts/catalog';
import type { Quote } from '@rigshop/contracts/orders';
import type { Cluster } from '../launcher/cluster';
import { say } from '../say';
import type { Call } from './owner-calls';
import { timed } from './time-calls';

const WARM_UPS = 3;
const RUNS = 11;
const TARGET_MS = 1000;

/** As if every receipt had been cash at the counter, and each day but today closed. */
const CASH_BOOK = [
  `INSERT INTO cash_entries (id, day, kind, order_id, document, explanation, cash_in, cash_out, card, recorded_by, recorded_at)
   SELECT id, day::text, 'receipt', order_id, '', '', amount, 0, 0, recorded_by, recorded_at FROM ledger
   WHERE kind = 'receipt' ORDER BY recorded_at ON CONFLICT DO NOTHING`,
  'INSERT INTO cash_book (started_on, opening) SELECT min(day), 0 FROM cash_entries',
  `INSERT INTO cash_sheets (number, day, opening, cash_in, cash_out, cash_takings, card_takings, revision, z_number, z_cash,
     z_card, difference, note, seller, request_hash, closed_by, closed_at)
   SELECT row_number() OVER days, day, sum(taken) OVER days - taken, taken, 0, taken, 0, receipts, row_number() OVER days, taken,
     0, 0, '', '{}', '', '', day::timestamptz
   FROM (SELECT day, sum(cash_in) AS taken, count(*) AS receipts FROM cash_entries GROUP BY day) AS totals
   WHERE day::date < (now() AT TIME ZONE 'Europe/Bucharest')::date WINDOW days AS (ORDER BY day)`,
  'VACUUM ANALYZE cash_entries, cash_sheets',
];

export async function fillCashBook(cluster: Cluster): Promise<void> {
  for (const statement of CASH_BOOK) await cluster.query('payments', statement);
}

/** The calls that the till's screen makes, one after another. */
async function sellAtCounter(call: Call, codes: string[], fiscalReceipt: string): Promise<void> {
  const items: { productId?: number }[] = [];
  for (const code of codes) {
    const { products } = await call<TillScan>(`/api/admin/till-scans?code=${code}`);
    items.push({ productId: products[0]?.id });
  }
  const { total } = await call<Quote>('/api/admin/order-previews', { items, deliveryMethod: 'pickup' });
  await call('/api/admin/till-sales', {
    items,
    expectedTotal: total,
    card: 100,
    tendered: total,
    fiscalReceipt,
  });
}

export async function timeCounterSale(call: Call): Promise<void> {
  const codes = ['TILL-1', 'TILL-2', 'TILL-3'];
  for (const sku of codes)
    await call<AdminProduct>('/api/admin/products', { name: sku, sku, price: 149.99, stock: 100 });
  const times: number[] = [];
  while (times.length < WARM_UPS + RUNS)
    times.push(await timed(() => sellAtCounter(call, codes, `900/${times.length}`)));
  const sorted = times.slice(WARM_UPS).toSorted((a, b) => a - b);
  const median = sorted[(RUNS - 1) / 2] ?? 0;
  const verdict = `${median < TARGET_MS ? 'under' : 'not under'} ${TARGET_MS} ms`;
  say(
    `A counter sale of three scans, by cash and card: ${median} ms, ${verdict}. Slowest of ${RUNS}: ${sorted.at(-1)} ms`,
  );
}
