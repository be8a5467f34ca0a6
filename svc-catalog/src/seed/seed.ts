import { newProduct } from '@rigshop/contracts/catalog';
import { toBani, type Bani } from '@rigshop/money';
import { SetupError } from '@rigshop/service-kit/config';
import { values, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { ASSEMBLY } from '../builds/assembly';
import type { Config } from '../config';
import { setUnitCosts } from '../costs/set-unit-costs';
import { Categories, Images, Services, SettingsVersions } from '../db/schema';
import { PICTURES } from '../pictures';
import { createProduct } from '../products/create-product';
import { CATEGORIES } from './categories';
import { addDemoSuppliers } from './demo-suppliers';
import { addDemoPriceRules } from './price-rules';
import { addDemoSerials } from './serials';
import { SERVICES } from './services';
import { DEMO_SETTINGS, LIVE_SETTINGS } from './settings';

const WORKSHOP_PHOTOS = 4;

const demoProducts = z.array(newProduct.extend({ cost: z.number().optional() }));

async function storePicture(sql: Sql, folder: string, title: string): Promise<string> {
  const content = readFileSync(path.join(folder, `${title}.svg`));
  const name = `${sha256(content).slice(0, 20)}.svg`;
  await sql.insert(Images, { name, mediaType: 'image/svg+xml', content });
  return `/api/images/${name}`;
}

async function addDemoGoods(sql: Sql, folder: string | undefined, now: Date): Promise<void> {
  if (!folder)
    throw new SetupError(
      "A new demo needs DEMO_DIR, the path of the package's demo folder. An image built with `--target demo` has it. Or set SHOP_MODE=live.",
    );
  const listed = (name: string): unknown =>
    JSON.parse(readFileSync(path.join(folder, `${name}.json`), 'utf8'));
  const costs = new Map<number, Bani>();
  for (const { cost, ...product } of demoProducts.parse(listed('products'))) {
    const imageUrl = await storePicture(sql, folder, `pictures/${product.sku}`);
    const kept = { ...product, keepInStock: product.keepInStock ?? true, imageUrl };
    const { id } = await createProduct(sql, kept, now, { demo: true });
    if (cost) costs.set(id, toBani(cost));
  }
  await setUnitCosts(sql, costs);
  await addDemoSuppliers(sql, listed('suppliers'));
  await addDemoSerials(sql, now);
}

async function fill(sql: Sql, { SHOP_MODE: mode, DEMO_DIR }: Config, now: Date): Promise<void> {
  const photos: string[] = [];
  for (let number = 1; number <= WORKSHOP_PHOTOS; number++)
    photos.push(await storePicture(sql, PICTURES, `workshop-${number}`));
  const settings = mode === 'demo' ? DEMO_SETTINGS : LIVE_SETTINGS;
  await sql.insert(SettingsVersions, {
    version: 1,
    document: { ...settings, about: { ...settings.about, photos } },
  });

  await sql.insert(Categories, CATEGORIES);
  if (mode === 'demo') await addDemoPriceRules(sql);
  for (const service of SERVICES)
    await sql.insert(Services, { ...service, imageUrl: await storePicture(sql, PICTURES, service.slug) });
  if (mode === 'demo') await addDemoGoods(sql, DEMO_DIR, now);
  const workshop = await sql.findOneBy(Services, { slug: 'custom-builds' });
  await createProduct(sql, newProduct.parse({ ...ASSEMBLY, imageUrl: workshop?.imageUrl }), now);
}

/** Fills a new database, once. */
export async function seed(sql: Sql, config: Config, now: Date): Promise<void> {
  const mode = config.SHOP_MODE;
  const [stage] = await values<string | null>(sql, 'SELECT seeded_as FROM catalogue FOR UPDATE');
  if (stage === mode) return;
  if (stage === 'going_live') throw new SetupError('Going live was cut short. To finish: rigshop go-live');
  if (stage === 'demo')
    throw new SetupError(
      'SHOP_MODE=live refuses to start on demo data. Run rigshop go-live, or use an empty DATA_DIR.',
    );
  if (stage === 'live')
    throw new SetupError('This data belongs to a live shop. Start it with SHOP_MODE=live.');
  await fill(sql, config, now);
  await sql.query('UPDATE catalogue SET seeded_as = $1', [mode]);
}
