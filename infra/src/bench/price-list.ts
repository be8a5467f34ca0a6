import type { AdminProduct, PriceListReport } from '@rigshop/contracts/catalog';
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../say';
import { withBenchShop, type BenchShop } from './bench-shop';
import { pssMiB } from './processes';
import { sayRow, SHOPPERS, whileSelling } from './while-selling';

const SIZES = [50_000, 200_000];
/** A shop sells a part of what its distributor lists. Each of these is repriced by each list. */
const PRODUCTS = 10_000;
const BRAND = 'Vârtej';
const QUIET_MS = 5000;
const SAMPLE_MS = 100;

const costInBani = (row: number): number => 5000 + row * 7;

/** Copies of one product that follow their rule, at about 20% above `costInBani`. An import would leave its memory behind. */
const FILL = `
  WITH copies AS (
    INSERT INTO products
    SELECT (jsonb_populate_record(products, jsonb_build_object('id', id + copy, 'slug', 'b-' || copy, 'stock', 0,
      'brand', '${BRAND}', 'maker_code', 'VT-' || copy, 'price', round((5000 + copy * 7) * 1.21 * 1.19)))).*
    FROM products, generate_series(1, ${PRODUCTS}) AS copy WHERE id = $1 RETURNING id, price),
  ruled AS (INSERT INTO product_pricing (product_id, ruled_price) SELECT id, price FROM copies)
  INSERT INTO prices (product_id, price, since) SELECT id, price, now() FROM copies`;

function listOf(offers: number, rise: number): string {
  const lines = [
    'Cod articol;Denumire;Cod producător;Producător;Categorie;Stoc;Termen livrare;Preț dealer (lei)',
  ];
  for (let row = 1; row <= offers; row++) {
    const name = `Ventilator ${BRAND} ${row}, 120 mm, PWM, rulment hidraulic, iluminare ARGB, cablu îmbrăcat`;
    const cost = ((costInBani(row) * rise) / 100).toFixed(2).replace('.', ',');
    const stock = row % 3 === 0 ? 'în stoc' : row % 40;
    lines.push(
      [`D${row}`, name, `VT-${row}`, BRAND, 'Componente > Răcire', stock, '1-2 zile', cost].join(';'),
    );
  }
  return `${lines.join('\r\n')}\r\n`;
}

async function measure({ call, cluster, pidOf }: BenchShop, offers: number): Promise<void> {
  const { id } = await call<AdminProduct>('/api/admin/products', {
    name: 'Ventilator',
    price: 50,
    stock: 100_000,
  });
  const supplier = await call<{ id: number }>('/api/admin/suppliers', {
    name: 'Depozit SRL',
    sellsFromStock: true,
  });
  await call('/api/admin/price-rules', { brand: BRAND, markupPercent: 20 }, 'PUT');
  await cluster.query('catalog', FILL, [id]);
  await cluster.query('catalog', 'ANALYZE');
  const [first, dearer] = [listOf(offers, 1), listOf(offers, 1.03)];

  async function step(name: string, list: string, query: string, expected: object): Promise<void> {
    await whileSelling(call, id, name, async () => {
      const report = await call<PriceListReport>(
        `/api/admin/suppliers/${supplier.id}/price-list?${query}`,
        list,
      );
      const { added, changed, matched, prices } = report;
      deepStrictEqual(
        { added, changed, matched, repriced: prices?.changed },
        { matched: PRODUCTS, ...expected },
      );
    });
  }
  const megabytes = Math.round(Buffer.byteLength(first) / 2 ** 20);
  say(
    `\n${offers} offers in ${megabytes} MiB, ${PRODUCTS} of them for products that follow a rule, ${SHOPPERS} shoppers`,
  );
  sayRow('', ['Took', 'Orders', 'Median', 'Slowest']);
  await whileSelling(call, id, 'Warming up', () => sleep(QUIET_MS));
  await whileSelling(call, id, 'No list', () => sleep(QUIET_MS));

  const watched = ['svc-catalog', 'gateway'].map((name) => {
    const pids = [pidOf(name)];
    return { name, pids, before: pssMiB(pids), peak: 0 };
  });
  const sampler = setInterval(() => {
    for (const each of watched) each.peak = Math.max(each.peak, pssMiB(each.pids));
  }, SAMPLE_MS).unref();
  await step('Preview', first, 'dryRun=true', { added: offers, changed: 0, repriced: undefined });
  await step('The first list', first, '', { added: offers, changed: 0, repriced: PRODUCTS });
  await step('Every cost changes', dearer, '', { added: 0, changed: offers, repriced: PRODUCTS });
  await step('Nothing changes', dearer, '', { added: 0, changed: 0, repriced: 0 });
  clearInterval(sampler);
  for (const { name, before, peak } of watched)
    say(`${name} held ${before} MiB before, and ${peak} MiB at most`);
}

/** Each size has a new shop, so that one's memory is not the other's. A refused order or a wrong count ends the run. */
export async function benchPriceList(): Promise<void> {
  for (const offers of SIZES) await withBenchShop((shop) => measure(shop, offers));
}
