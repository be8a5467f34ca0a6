import { newProduct } from '@rigshop/contracts/catalog';
import { SetupError } from '@rigshop/service-kit/config';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { ASSEMBLY } from '../builds/assembly';
import { Categories, Images, Services, SettingsVersions } from '../db/schema';
import { createProduct } from '../products/create-product';
import { CATEGORIES } from './categories';
import { DEMO_PRODUCTS } from './demo/products';
import { SERVICE_DRAWINGS } from './drawings/services';
import { WORKSHOP_DRAWINGS } from './drawings/workshop';
import { SERVICES } from './services';
import { DEMO_SETTINGS, LIVE_SETTINGS } from './settings';

type Mode = 'demo' | 'live';

async function storeDrawing(sql: Sql, svg: string): Promise<string> {
  const name = `${sha256(svg).slice(0, 20)}.svg`;
  await sql.insert(Images, { name, mediaType: 'image/svg+xml', content: Buffer.from(svg) });
  return `/api/images/${name}`;
}

async function fill(sql: Sql, mode: Mode, now: Date): Promise<void> {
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
  for (const { draw, ...product } of mode === 'demo' ? DEMO_PRODUCTS : []) {
    await createProduct(
      sql,
      newProduct.parse({ ...product, imageUrl: await storeDrawing(sql, draw()) }),
      now,
      { demo: true },
    );
  }
  const workshop = await sql.findOneBy(Services, { slug: 'custom-builds' });
  await createProduct(sql, newProduct.parse({ ...ASSEMBLY, imageUrl: workshop?.imageUrl }), now);
}

/** Fills a new database, once. */
export async function seed(sql: Sql, mode: Mode, now: Date): Promise<void> {
  const [catalogue] = await rows<{ seeded_as: Mode | 'going_live' | null }>(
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
  await fill(sql, mode, now);
  await sql.query('UPDATE catalogue SET seeded_as = $1', [mode]);
}
