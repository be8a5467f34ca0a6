import type { PricedLine } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { raiseVersion } from '../catalogue-version';
import { valueMovements } from '../costs/value-log';
import { lockProducts } from '../products/save-products';
import { availability } from './availability';

/** What one unit does to a product's three counts. Each adds up to zero: units move, and none is lost. */
const MOVES = {
  held: { stock: -1, reserved: 1, sold: 0 },
  released: { stock: 1, reserved: -1, sold: 0 },
  allocated: { stock: -1, reserved: 1, sold: 0 },
  reclaimed: { stock: 1, reserved: -1, sold: 0 },
  consumed: { stock: 0, reserved: -1, sold: 1 },
  unpacked: { stock: 0, reserved: 1, sold: -1 },
  returned: { stock: 1, reserved: 0, sold: -1 },
};
export type Move = keyof typeof MOVES;

/** Units by product. */
export type Units = Map<number, number>;

/** An order can have one product on several lines. */
export function unitsOf(lines: Pick<PricedLine, 'type' | 'id' | 'quantity'>[]): Units {
  const units: Units = new Map();
  for (const { type, id, quantity } of lines)
    if (type === 'product') units.set(id, (units.get(id) ?? 0) + quantity);
  return units;
}

export function without(units: Units, taken: Units): Units {
  return new Map([...units].map(([id, count]) => [id, count - (taken.get(id) ?? 0)]));
}

/** Moves a hold's units and logs that. The caller holds the products' locks. */
export async function moveUnits(sql: Sql, holdId: string, moving: Units, move: Move): Promise<void> {
  const ids = [...moving.keys()].filter((id) => moving.get(id) !== 0);
  if (ids.length === 0) return;
  const units = ids.map((id) => moving.get(id));
  const { stock, reserved, sold } = MOVES[move];
  const moved = await rows<{ id: number; before: number | null; after: number | null }>(
    sql,
    `WITH moved AS (
       UPDATE products SET stock = stock + $3 * units, reserved = reserved + $4 * units, sold = sold + $5 * units
       FROM unnest($1::int[], $2::int[]) AS line (id, units) WHERE products.id = line.id
       RETURNING products.id, units, stock)
     INSERT INTO stock_movements (product_id, cause, stock_change, reserved_change, sold_change, stock_after, hold_id)
     SELECT id, $6, CASE WHEN stock IS NULL THEN 0 ELSE $3 * units END, $4 * units, $5 * units, stock, $7 FROM moved
     RETURNING id, stock_after - stock_change AS before, stock_after AS after`,
    [ids, units, stock, reserved, sold, move, holdId],
  );
  if (sold !== 0)
    await valueMovements(
      sql,
      moved.map(({ id }) => id),
    );
  if (moved.some(({ before, after }) => availability(before) !== availability(after)))
    await raiseVersion(sql);
}

export async function lockProductsOf(sql: Sql, lines: PricedLine[]): Promise<void> {
  const ids = lines.filter(({ type }) => type === 'product').map(({ id }) => id);
  await lockProducts(sql, ids);
}
