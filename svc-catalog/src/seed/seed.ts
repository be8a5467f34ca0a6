import { SetupError } from '@rigshop/service-kit/config';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { Images, Services, SettingsVersions } from '../db/schema';
import { createProduct } from '../products/create-product';
import { DEMO_PRODUCTS } from './demo-products';
import { SERVICES } from './services';
import { DEMO_SETTINGS, LIVE_SETTINGS } from './settings';

async function storeDrawing(sql: Sql, svg: string): Promise<string> {
  const name = `${sha256(svg).slice(0, 20)}.svg`;
  await sql.insert(Images, { name, mediaType: 'image/svg+xml', content: Buffer.from(svg) });
  return `/api/images/${name}`;
}

/** Fills a new database, once. */
export async function seed(sql: Sql, mode: 'demo' | 'live', now: Date): Promise<void> {
  const [catalogue] = await rows<{ seeded_as: string | null }>(
    sql,
    'SELECT seeded_as FROM catalogue FOR UPDATE',
  );
  if (catalogue?.seeded_as === 'demo' && mode === 'live') {
    throw new SetupError('SHOP_MODE=live refuses to start on demo data. Use an empty DATA_DIR or database.');
  }
  if (catalogue?.seeded_as === 'live' && mode === 'demo') {
    throw new SetupError('This data belongs to a live shop. Start it with SHOP_MODE=live.');
  }
  if (catalogue?.seeded_as) return;

  await sql.insert(SettingsVersions, {
    version: 1,
    document: mode === 'demo' ? DEMO_SETTINGS : LIVE_SETTINGS,
  });
  await sql.insert(Services, SERVICES);
  for (const { draw, ...product } of mode === 'demo' ? DEMO_PRODUCTS : []) {
    await createProduct(sql, { ...product, imageUrl: await storeDrawing(sql, draw()) }, now);
  }
  await sql.query('UPDATE catalogue SET seeded_as = $1', [mode]);
}
