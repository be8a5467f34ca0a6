import type { ImportOptions, ImportReport } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Language } from '@rigshop/contracts/wire';
import type { Bani } from '@rigshop/money';
import { rows, values, type Database, type Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { raiseVersion } from '../catalogue-version';
import { readCategories } from '../categories/tree';
import { readKnownCosts } from '../costs/known-costs';
import { setUnitCosts } from '../costs/set-unit-costs';
import { Categories } from '../db/schema';
import { notedAddresses, noteImages, queueFetches, type WantedImage } from '../images/fetches';
import { inBatches, partOfProgress, type Progress } from '../in-batches';
import { readProducts } from '../products/find-for-staff';
import { insertProducts, updateProducts } from '../products/save-products';
import { setStock } from '../stock/movements';
import { editAlone } from '../catalogue-lock';
import { freeUnits, planImport, type Catalogue, type Creation, type Plan, type Update } from './plan-import';
import { readProductFile } from './read-file';
import { reportOf } from './report';

export interface Importer {
  staff: StaffMember;
  language: Language;
  now: Date;
  progress: Progress;
}

async function readCatalogue(sql: Sql): Promise<Catalogue> {
  return {
    known: await rows(
      sql,
      'SELECT id, slug, sku, name, import_key AS "importKey", demo, archived FROM products ORDER BY id',
    ),
    categories: await readCategories(sql),
    read: (ids) => readProducts(sql, ids),
    readCosts: (ids) => readKnownCosts(sql, ids),
    storedImages: new Set(await values<string>(sql, "SELECT '/api/images/' || name FROM images")),
    notedImages: await notedAddresses(sql, 'all'),
  };
}

/** The products are locked by now, so what orders hold is read afresh: one may have been placed since the plan. */
async function takeStock(sql: Sql, updates: Update[], { email }: StaffMember): Promise<void> {
  const counts = new Map(
    updates.flatMap(({ after, counted }) => (counted === undefined ? [] : [[after.id, counted]])),
  );
  const soldThen = new Map(updates.map(({ before }) => [before.id, before.sold]));
  const current = await rows<{ id: number; reserved: number; sold: number }>(
    sql,
    'SELECT id, reserved, sold FROM products WHERE id = ANY ($1)',
    [[...counts.keys()]],
  );
  const targets = current.map(({ id, reserved, sold }) => ({
    id,
    stock: freeUnits(counts.get(id) ?? 0, reserved + sold - (soldThen.get(id) ?? sold)),
  }));
  await setStock(sql, targets, { cause: 'stocktake', staffEmail: email });
}

/** The products are locked by now, so receipts are looked for afresh too. */
async function takeCosts(
  sql: Sql,
  steps: { id: number; cost?: Bani }[],
  { overwriteCosts }: ImportOptions,
  { email }: StaffMember,
): Promise<void> {
  const costs = new Map(steps.flatMap(({ id, cost }) => (cost === undefined ? [] : [[id, cost]])));
  if (costs.size === 0) return;
  for (const [id, { isFromReceipts }] of await readKnownCosts(sql, [...costs.keys()]))
    if (isFromReceipts && !overwriteCosts) costs.delete(id);
  await setUnitCosts(sql, costs, email);
}

function wantedImages(productId: number, step?: Creation | Update): WantedImage[] {
  return step?.images.map((image) => ({ ...image, productId })) ?? [];
}

async function applyPlan(
  sql: Sql,
  { creations, updates, categories }: Plan,
  options: ImportOptions,
  importer: Importer,
): Promise<void> {
  const { staff, now, progress } = importer;
  async function create(batch: Creation[]): Promise<void> {
    const products = batch.map(({ product }) => product);
    const saved = await insertProducts(sql, products, { cause: 'import', staffEmail: staff.email }, now);
    const images = saved.flatMap(({ id }, at) => wantedImages(id, batch[at]));
    await noteImages(sql, images);
    await takeCosts(
      sql,
      saved.map(({ id }, at) => ({ id, cost: batch[at]?.cost })),
      options,
      staff,
    );
  }
  const share = creations.length / (creations.length + updates.length);
  await sql.query('SET CONSTRAINTS one_product_per_sku DEFERRED');
  if (categories.length > 0) await sql.insert(Categories, categories);
  await inBatches(creations, create, partOfProgress(progress, 0, share));
  // Searches keep their plans, which were made for a smaller catalogue.
  if (creations.length > 0) await sql.query('ANALYZE products, product_index');
  const images = updates.flatMap((update) => wantedImages(update.after.id, update));
  await inBatches(images, (batch) => noteImages(sql, batch));
  await updateProducts(sql, updates, now, partOfProgress(progress, share, 1));
  await takeStock(sql, updates, staff);
  const costs = updates.map(({ after, cost }) => ({ id: after.id, cost }));
  await inBatches(costs, (batch) => takeCosts(sql, batch, options, staff));
  await raiseVersion(sql);
}

/** One transaction, so an import that is interrupted leaves nothing. `progress` throws to interrupt it. */
export async function importProducts(
  database: Database,
  bytes: Buffer,
  options: ImportOptions,
  importer: Importer,
): Promise<ImportReport> {
  const { staff, language, now, progress } = importer;
  const reading = partOfProgress(progress, 0.05, options.dryRun ? 0.8 : 0.2);
  const file = await readProductFile(bytes, options, now, reading);
  const planIn = async (sql: Sql): Promise<Plan> => planImport(file, await readCatalogue(sql), options);
  if (options.dryRun) return reportOf(file, await planIn(database.manager), language);

  return editAlone(database, async (sql) => {
    const plan = await planIn(sql);
    const report = reportOf(file, plan, language);
    const { created, updated, unchanged, errors } = report;
    const details = { created, updated, unchanged, errors: errors.length, stocktake: options.stocktake };
    await audit(sql, staff, 'product.import', report.format, details);
    if (created + updated > 0)
      await applyPlan(sql, plan, options, { ...importer, progress: partOfProgress(progress, 0.25, 0.99) });
    const addresses = file.drafts.flatMap(({ images }) => images.map(({ address }) => address));
    if (options.fetchImages) await queueFetches(sql, addresses);
    progress(1);
    return report;
  });
}
