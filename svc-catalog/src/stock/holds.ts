import type { CartLine, CheckedLine, PricedLine } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { raiseVersion } from '../catalogue-version';
import { availability } from './availability';
import { checkCart } from './check-cart';

/** What one unit does to a product's three counts. Each adds up to zero: units move, and none is lost. */
const MOVES = {
  held: { stock: -1, reserved: 1, sold: 0 },
  released: { stock: 1, reserved: -1, sold: 0 },
  consumed: { stock: 0, reserved: -1, sold: 1 },
  returned: { stock: 1, reserved: 0, sold: -1 },
};
type Move = keyof typeof MOVES;

interface Hold {
  state: Exclude<Move, 'returned'>;
  lines: PricedLine[];
  /** For each line, the units that have gone back on sale and are no longer the hold's. */
  restocked: number[];
}

/** The caller holds the products' locks. */
async function moveUnits(sql: Sql, lines: PricedLine[], move: Move): Promise<void> {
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

async function lockProducts(sql: Sql, lines: CartLine[]): Promise<void> {
  const ids = lines.filter(({ type }) => type === 'product').map(({ id }) => id);
  await sql.query('SELECT FROM products WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE', [ids]);
}

async function lockAndMove(sql: Sql, lines: PricedLine[], move: Move): Promise<void> {
  await lockProducts(sql, lines);
  await moveUnits(sql, lines, move);
}

function refuseWhatCannotBeHad(lines: CheckedLine[]): void {
  const refusal = (
    status: number,
    code: string,
    faulty: CheckedLine[],
    problem: (line: CheckedLine) => string,
  ): ApiError =>
    new ApiError(
      status,
      code,
      faulty.map(problem).join('; '),
      Object.fromEntries(faulty.map((line) => [`${line.type}.${line.id}`, problem(line)])),
    );

  const unknown = lines.filter(({ onSale }) => !onSale);
  if (unknown.length > 0) {
    throw refusal(422, 'not_on_sale', unknown, ({ type, id }) => `The ${type} with id ${id} is not on sale`);
  }
  const short = lines.filter(({ obtainable, quantity }) => obtainable < quantity);
  if (short.length > 0) {
    throw refusal(
      409,
      'out_of_stock',
      short,
      (line) => `${line.name.en}: ${line.obtainable} of ${line.quantity} can be had`,
    );
  }
}

/** In one transaction, so a part that both holds name is never on sale in between, and a refusal leaves the old one. */
async function releaseReplaced(sql: Sql, holdId: string, cart: CartLine[]): Promise<void> {
  const [old] = await rows<Pick<Hold, 'lines'>>(sql, 'SELECT lines FROM holds WHERE id = $1 FOR UPDATE', [
    holdId,
  ]);
  await lockProducts(sql, [...(old?.lines ?? []), ...cart]);
  await releaseHold(sql, holdId);
}

/** Prices the cart and takes its units. A repeat gets the first answer and takes nothing. */
export async function holdCart(
  sql: Sql,
  holdId: string,
  cart: CartLine[],
  replaces?: string,
): Promise<PricedLine[]> {
  const [hold] = await rows<Pick<Hold, 'state' | 'lines'>>(
    sql,
    `INSERT INTO holds (id, state) VALUES ($1, 'held')
     ON CONFLICT (id) DO UPDATE SET id = holds.id RETURNING state, lines`,
    [holdId],
  );
  if (hold?.state === 'released')
    throw new ApiError(409, 'hold_released', 'A released hold never holds again');
  if (hold && hold.lines.length > 0) return hold.lines;

  if (replaces) await releaseReplaced(sql, replaces, cart);
  const lines = await checkCart(sql, cart, { lock: true });
  refuseWhatCannotBeHad(lines);
  await sql.query('UPDATE holds SET lines = $2 WHERE id = $1', [holdId, JSON.stringify(lines)]);
  await moveUnits(sql, lines, 'held');
  return lines;
}

/** An unknown id is recorded as ended too, so a hold that arrives after its own release takes nothing. */
async function endHold(sql: Sql, holdId: string, state: 'released' | 'consumed'): Promise<void> {
  const [ended] = await rows<Omit<Hold, 'state'>>(
    sql,
    `INSERT INTO holds (id, state) VALUES ($1, $2)
     ON CONFLICT (id) DO UPDATE SET state = $2 WHERE holds.state = 'held' RETURNING lines, restocked`,
    [holdId, state],
  );
  if (!ended?.lines.length) return;
  const left = ended.lines.map((line, at) => ({
    ...line,
    quantity: line.quantity - (ended.restocked[at] ?? 0),
  }));
  await lockAndMove(sql, left, state);
}

/** Takes running totals, so a repeat or an older count moves nothing, before the dispatch or after it. */
export async function restock(sql: Sql, holdId: string, totals: number[]): Promise<void> {
  if (totals.every((units) => units === 0)) return;
  const [hold] = await rows<Hold>(sql, 'SELECT state, lines, restocked FROM holds WHERE id = $1 FOR UPDATE', [
    holdId,
  ]);
  if (!hold || hold.state === 'released') return;
  const known = (at: number): number => hold.restocked[at] ?? 0;
  const restocked = totals.map((units, at) => Math.max(units, known(at)));
  const more = hold.lines.map((line, at) => ({ ...line, quantity: (restocked[at] ?? 0) - known(at) }));
  await sql.query('UPDATE holds SET restocked = $2 WHERE id = $1', [holdId, restocked]);
  await lockAndMove(sql, more, hold.state === 'held' ? 'released' : 'returned');
}

export function releaseHold(sql: Sql, holdId: string): Promise<void> {
  return endHold(sql, holdId, 'released');
}

export function consumeHold(sql: Sql, holdId: string): Promise<void> {
  return endHold(sql, holdId, 'consumed');
}
