import type { PricedLine } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { raiseVersion } from '../catalogue-version';
import { availability } from './availability';

/** What one unit does to a product's three counts. Each adds up to zero: units move, and none is lost. */
const MOVES = {
  held: { stock: -1, reserved: 1, sold: 0 },
  released: { stock: 1, reserved: -1, sold: 0 },
  consumed: { stock: 0, reserved: -1, sold: 1 },
  returned: { stock: 1, reserved: 0, sold: -1 },
};
type Move = keyof typeof MOVES;

/** The caller holds the products' locks. */
export async function moveUnits(sql: Sql, lines: PricedLine[], move: Move): Promise<void> {
  const products = lines.filter(({ type }) => type === 'product');
  const { stock, reserved, sold } = MOVES[move];
  const moved = await rows<{ before: number | null; after: number | null }>(
    sql,
    `UPDATE products SET stock = stock + $3 * units, reserved = reserved + $4 * units, sold = sold + $5 * units
     FROM unnest($1::int[], $2::int[]) AS line (id, units) WHERE products.id = line.id
     RETURNING stock - $3 * units AS before, stock AS after`,
    [products.map(({ id }) => id), products.map(({ quantity }) => quantity), stock, reserved, sold],
  );
  if (moved.some(({ before, after }) => availability(before) !== availability(after)))
    await raiseVersion(sql);
}

export async function lockAndMove(sql: Sql, lines: PricedLine[], move: Move): Promise<void> {
  const ids = lines.filter(({ type }) => type === 'product').map(({ id }) => id);
  await sql.query('SELECT FROM products WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE', [ids]);
  await moveUnits(sql, lines, move);
}
