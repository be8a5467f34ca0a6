import type { AdminProduct, PricingSummary } from '@rigshop/contracts/catalog';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../say';
import { withBenchShop, type BenchShop } from './bench-shop';
import { pssMiB } from './processes';
import { sayRow, SHOPPERS, whileSelling } from './while-selling';

const PRODUCTS = 50_000;
const BRAND = 'Vârtej';
const QUIET_MS = 5000;
const SAMPLE_MS = 100;

/** Copies of one product, each with an offer that its price is 15% above. An import would leave its memory behind. */
const FILL = `
  WITH copies AS (
    INSERT INTO products
    SELECT (jsonb_populate_record(products, jsonb_build_object('id', id + copy, 'slug', 'b-' || copy, 'stock', NULL,
      'price', 5000 + copy))).*
    FROM products, generate_series(1, ${PRODUCTS - 1}) AS copy WHERE id = $1 RETURNING id, price),
  priced AS (INSERT INTO prices (product_id, price, since) SELECT id, price, now() FROM copies)
  INSERT INTO supplier_offers (supplier_id, code, product_id, cost, unit_cost, stock)
  SELECT $2, id, id, round(price / 1.21 / 1.15) / 100, round(price / 1.21 / 1.15), 5
  FROM (SELECT id, price FROM copies UNION ALL SELECT id, price FROM products WHERE id = $1) AS offered`;

async function measure({ call, cluster, pidOf }: BenchShop): Promise<void> {
  const description = 'Răcire tăcută, montaj fără unelte și cabluri îmbrăcate în material textil. '.repeat(5);
  const product = { name: 'Ventilator', brand: BRAND, price: 50, stock: 100_000, description };
  const { id } = await call<AdminProduct>('/api/admin/products', product);
  const supplier = await call<{ id: number }>('/api/admin/suppliers', { name: 'Depozit SRL' });
  await cluster.query('catalog', FILL, [id, supplier.id]);
  await cluster.query('catalog', 'DELETE FROM price_rules WHERE demo; DELETE FROM price_proposals');
  await cluster.query('catalog', 'ANALYZE');

  const memory = (): number => pssMiB([pidOf('svc-catalog')]);
  async function step(
    name: string,
    count: string,
    work: () => Promise<Record<string, number>>,
  ): Promise<void> {
    await whileSelling(call, id, name, async () => {
      const reply = await work();
      if (reply[count] !== PRODUCTS) throw new Error(`${name}: ${count} is ${reply[count]}`);
    });
  }
  const rule = (markupPercent: number): object => ({ brand: BRAND, markupPercent });

  say(`\n${PRODUCTS} products with an offer each, ${SHOPPERS} shoppers`);
  sayRow('', ['Took', 'Orders', 'Median', 'Slowest']);
  await whileSelling(call, id, 'Warming up', () => sleep(QUIET_MS));
  await whileSelling(call, id, 'No repricing', () => sleep(QUIET_MS));
  const before = memory();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, memory())), SAMPLE_MS).unref();
  await step('Preview', 'raised', () => call('/api/admin/price-rules/preview', { save: rule(20) }));
  await step('Every price changes', 'changed', () => call('/api/admin/price-rules', rule(20), 'PUT'));
  await step('Every price waits', 'waiting', () => call('/api/admin/price-rules', rule(60), 'PUT'));
  const { newestId: upToId } = await call<PricingSummary>('/api/admin/pricing');
  await step('All are approved', 'decided', () =>
    call('/api/admin/price-proposals/decisions', { decision: 'approve', upToId }),
  );
  clearInterval(sampler);
  say(`\nThe catalog held ${before} MiB before, and ${peak} MiB at most`);
}

/** An order that is refused, or a product that is missed, ends the run with an error. */
export function benchPricing(): Promise<void> {
  return withBenchShop(measure);
}
