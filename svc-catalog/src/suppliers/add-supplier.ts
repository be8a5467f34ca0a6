import type { NewSupplier, Supplier } from '@rigshop/contracts/catalog';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { SUPPLIER_COLUMNS } from './find-suppliers';
import { requireRate } from './rate';
import { saveSupplier } from './save-supplier';

type Added = Supplier & { isNew: boolean };

/** A supplier is known by its CUI, and one that has none by its name. */
export async function findOrAddSupplier(sql: Sql, details: NewSupplier): Promise<Added> {
  const cui = details.cui ? cuiDigits(details.cui) : null;
  await takeTurn(sql, `supplier ${cui ?? details.name.toLowerCase()}`);
  const [known] = await rows<Supplier>(
    sql,
    `SELECT ${SUPPLIER_COLUMNS} FROM suppliers WHERE cui = $1 OR ($1 IS NULL AND lower(name) = lower($2))
     ORDER BY archived, id LIMIT 1`,
    [cui, details.name],
  );
  if (known) return { ...known, isNew: false };
  const [blank] = await rows<Supplier>(
    sql,
    `INSERT INTO suppliers (name, cui) VALUES ($1, $2) RETURNING ${SUPPLIER_COLUMNS}`,
    [details.name, cui],
  );
  if (!blank) throw new Error('The supplier was not inserted');
  const given = Object.entries(details).filter(([, value]) => value !== undefined);
  const supplier: Supplier = { ...blank, ...Object.fromEntries(given), cui };
  requireRate(supplier);
  await saveSupplier(sql, supplier);
  return { ...supplier, isNew: true };
}

/** The same, for a caller who may send it twice. */
export async function addSupplierOnce(sql: Sql, details: NewSupplier, key?: string): Promise<Added> {
  if (key === undefined) return findOrAddSupplier(sql, details);
  await takeTurn(sql, `supplier request ${key}`);
  const [earlier] = await rows<Supplier & { asked: string }>(
    sql,
    `SELECT ${SUPPLIER_COLUMNS}, request_fingerprint AS asked FROM suppliers WHERE request_key = $1`,
    [key],
  );
  if (earlier && earlier.asked !== fingerprint(details)) throw keyReused();
  if (earlier) return { ...earlier, isNew: false };
  const supplier = await findOrAddSupplier(sql, details);
  if (supplier.isNew)
    await sql.query('UPDATE suppliers SET request_key = $2, request_fingerprint = $3 WHERE id = $1', [
      supplier.id,
      key,
      fingerprint(details),
    ]);
  return supplier;
}
