import type { Supplier, SupplierQuery, SupplierSummary } from '@rigshop/contracts/catalog';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { words } from '@rigshop/romania/text';
import { rows, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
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
  const { search = '', show } = query;
  const all = await rows<Supplier>(
    sql,
    `SELECT ${SUPPLIER_COLUMNS} FROM suppliers
     WHERE archived = $1 AND (NOT $2 OR id IN (SELECT supplier_id FROM price_lists WHERE failure IS NOT NULL))`,
    [show === 'archived', show === 'failing'],
  );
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
  const [figures] = await rows<{
    offers: number;
    matched: number;
    listAppliedAt: Date | null;
    listFailed: boolean;
  }>(
    sql,
    `SELECT offers, matched, applied_at AS "listAppliedAt", failure IS NOT NULL AS "listFailed"
     FROM (SELECT count(*) AS offers, count(product_id) AS matched FROM supplier_offers
       WHERE supplier_id = $1 AND NOT withdrawn) AS counts
     LEFT JOIN price_lists ON supplier_id = $1`,
    [supplier.id],
  );
  if (!figures) throw new Error('A count gave no row');
  return { ...supplier, ...withIsoTimes(figures) };
}
