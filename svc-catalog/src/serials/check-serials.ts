import type { Db } from '@rigshop/service-kit/operations';
import { ON_SHELF } from './units';

/**
 * Fewer serials than units is no fault: the rest wait to be scanned. A reserved serial is left out, since the
 * stock and the serials hear of its dispatch by two events.
 */
export async function serialsAgainstStock(db: Db): Promise<string[]> {
  const surplus = await db.query<Record<'id' | 'units' | 'serials', number>>(
    `SELECT products.id, stock + reserved AS units, count(*)::int AS serials FROM products
     JOIN units ON product_id = products.id AND ${ON_SHELF} WHERE needs_serial
     GROUP BY products.id HAVING count(*) FILTER (WHERE state = 'on_shelf') > stock + reserved ORDER BY 1`,
  );
  const stranded = await db.query<{ serial: string }>(
    `SELECT serial FROM units WHERE state = 'at_supplier' AND NOT EXISTS (
       SELECT FROM unit_history JOIN supplier_claims AS claim ON claim.id = claim_id
       WHERE unit_id = units.id AND closed_on IS NULL) ORDER BY id`,
  );
  return [
    ...surplus.map(
      ({ id, units, serials }) =>
        `Product ${id} has ${units} on the shelf, and ${serials} serials there. On its page, write off those that are gone`,
    ),
    ...stranded.map(({ serial }) => `The serial ${serial} is at its supplier, with no open claim`),
  ];
}
