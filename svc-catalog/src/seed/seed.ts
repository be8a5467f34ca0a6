import { newProduct } from '@rigshop/contracts/catalog';
import { SetupError } from '@rigshop/service-kit/config';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { ASSEMBLY } from '../builds/assembly';
import type { Config } from '../config';
import { Categories, Images, Services, SettingsVersions } from '../db/schema';
import { createProduct } from '../products/create-product';
import { CATEGORIES } from './categories';
import { SERVICE_DRAWINGS } from './drawings/services';
import { WORKSHOP_DRAWINGS } from './drawings/workshop';
import { SERVICES } from './services';
import { DEMO_SETTINGS, LIVE_SETTINGS } from './settings';

const demoProducts = z.array(z.object({ product: newProduct, svg: z.string() }));

function readDemoProducts(file: string | undefined): z.infer<typeof demoProducts> {
  if (file) return demoProducts.parse(JSON.parse(readFileSync(file, 'utf8')));
  throw new SetupError(
    'A new demo needs DEMO_PRODUCTS_FILE, which `rigshop demo-products` writes and the image built with `--target demo` has. Or set SHOP_MODE=live.',
  );
}

async function storeDrawing(sql: Sql, svg: string): Promise<string> {
  const name = `${sha256(svg).slice(0, 20)}.svg`;
  await sql.insert(Images, { name, mediaType: 'image/svg+xml', content: Buffer.from(svg) });
  return `/api/images/${name}`;
}

async function fill(sql: Sql, { SHOP_MODE: mode, DEMO_PRODUCTS_FILE }: Config, now: Date): Promise<void> {
  const photos: string[] = [];
  for (const draw of WORKSHOP_DRAWINGS) photos.push(await storeDrawing(sql, draw()));
  const settings = mode === 'demo' ? DEMO_SETTINGS : LIVE_SETTINGS;
  await sql.insert(SettingsVersions, {
    version: 1,
    document: { ...settings, about: { ...settings.about, photos } },
  });

  await sql.insert(Categories, CATEGORIES);
  for (const service of SERVICES) {
    const draw = SERVICE_DRAWINGS[service.slug];
    await sql.insert(Services, { ...service, imageUrl: draw ? await storeDrawing(sql, draw()) : null });
  }
  for (const { product, svg } of mode === 'demo' ? readDemoProducts(DEMO_PRODUCTS_FILE) : [])
    await createProduct(sql, { ...product, imageUrl: await storeDrawing(sql, svg) }, now, { demo: true });
  const workshop = await sql.findOneBy(Services, { slug: 'custom-builds' });
  await createProduct(sql, newProduct.parse({ ...ASSEMBLY, imageUrl: workshop?.imageUrl }), now);
}

/** Fills a new database, once. */
export async function seed(sql: Sql, config: Config, now: Date): Promise<void> {
  const mode = config.SHOP_MODE;
  const [catalogue] = await rows<{ seeded_as: typeof mode | 'going_live' | null }>(
    sql,
    'SELECT seeded_as FROM catalogue FOR UPDATE',
  );
  if (catalogue?.seeded_as === mode) return;
  if (catalogue?.seeded_as === 'going_live')
    throw new SetupError('Going live was cut short. To finish: rigshop go-live');
  if (catalogue?.seeded_as === 'demo') {
    throw new SetupError(
      'SHOP_MODE=live refuses to start on demo data. Run rigshop go-live, or use an empty DATA_DIR.',
    );
  }
  if (catalogue?.seeded_as === 'live')
    throw new SetupError('This data belongs to a live shop. Start it with SHOP_MODE=live.');
  await fill(sql, config, now);
  await sql.query('UPDATE catalogue SET seeded_as = $1', [mode]);
}
