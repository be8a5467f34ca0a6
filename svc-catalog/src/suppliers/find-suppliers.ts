import type { Supplier, SupplierQuery, SupplierSummary } from '@rigshop/contracts/catalog';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { words } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { pageOf, type Page } from '@rigshop/service-kit/serve';

export const SUPPLIER_COLUMNS = `id, name, cui, address, email, phone, language, currency, rate, lead_days AS "leadDays",
  sells_from_stock AS "sellsFromStock", fresh_hours AS "freshHours", archived, demo`;

const byName = new Intl.Collator('ro');

async function selectSupplier(sql: Sql, id: number, lock: string): Promise<Supplier> {
  const [supplier] = await rows<Supplier>(
    sql,
    `SELECT ${SUPPLIER_COLUMNS} FROM suppliers WHERE id = $1 ${lock}`,
    [id],
  );
  if (!supplier) throw notFound('Supplier');
  return supplier;
}

export function readSupplier(sql: Sql, id: number): Promise<Supplier> {
  return selectSupplier(sql, id, '');
}

/** Whatever changes a supplier or its offers takes this first. Orders and receipts that name it do not wait. */
export function lockSupplier(sql: Sql, id: number): Promise<Supplier> {
  return selectSupplier(sql, id, 'FOR NO KEY UPDATE');
}

/** A shop has dozens of suppliers, so they are searched here, where diacritics can be folded. */
export async function findSuppliers(sql: Sql, query: SupplierQuery): Promise<Page<Supplier>> {
  const { search = '', archived } = query;
  const all = await rows<Supplier>(sql, `SELECT ${SUPPLIER_COLUMNS} FROM suppliers WHERE archived = $1`, [
    archived,
  ]);
  const [wanted, digits] = [words(search), cuiDigits(search)];
  const found = all.filter(({ name, cui }) => {
    const known = words(name).join('');
    return wanted.every((word) => known.includes(word)) || (digits !== '' && cui?.startsWith(digits));
  });
  return pageOf(
    found.toSorted((a, b) => byName.compare(a.name, b.name) || a.id - b.id),
    query,
  );
}

export async function summarise(sql: Sql, supplier: Supplier): Promise<SupplierSummary> {
  const [counts] = await rows<{ offers: number; matched: number }>(
    sql,
    'SELECT count(*) AS offers, count(product_id) AS matched FROM supplier_offers WHERE supplier_id = $1 AND NOT withdrawn',
    [supplier.id],
  );
  return { ...supplier, offers: 0, matched: 0, ...counts };
}
