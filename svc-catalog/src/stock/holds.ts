import type {
  Allowance,
  AwaitedGoods,
  BackorderKind,
  CartLine,
  CheckedLine,
  HeldLine,
  PricedLine,
} from '@rigshop/contracts/catalog';
import type { ErrorCode } from '@rigshop/contracts/error-texts';
import { listTotal } from '@rigshop/contracts/order-rules';
import { sum } from '@rigshop/money';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { orderOf, readAwaited } from '../backorders/announce';
import { lowerBackorders, placeBackorders } from '../backorders/place-backorders';
import { serveBackorders } from './backorders';
import { checkCart, withSupplierStock } from './check-cart';
import { lockProductsOf, moveUnits, unitsOf, without, type Units } from './move-units';
import { WEIGHTLESS } from './packing-facts';

export interface Hold {
  id: string;
  state: 'held' | 'released' | 'consumed';
  /**
   * Holds of one family are versions of one need, such as a job's quotes, and share their units. So a new
   * version takes only what it adds, and whichever is released, the other keeps all of its own.
   */
  family: string | null;
  /** The first release stored no measure. */
  lines: (PricedLine & Partial<HeldLine>)[];
  /** For each line, the units that have gone back on sale and are no longer the hold's. */
  restocked: number[];
  /** For each line of a consumed hold, the units that have yet to leave, and so are still reserved. */
  waiting: number[];
  /** Of the order, when it last said what had left. */
  revision: number;
  /** Of the order, at the latest edit that the hold has followed. */
  editedIn: number;
}

/** What its backorders are filed under, since a family shares those too. */
export const needOf = ({ family, id }: Hold): string => family ?? id;

export function unitsLeft({ lines, restocked }: Hold): PricedLine[] {
  return lines.map((line, at) => ({ ...line, quantity: line.quantity - (restocked[at] ?? 0) }));
}

/** The family's other holds that stand. Changes to a family take turns from here. */
async function othersOf(sql: Sql, { id, family }: Hold): Promise<Hold[]> {
  if (family === null) return [];
  await takeTurn(sql, `family ${family}`);
  return rows<Hold>(sql, "SELECT * FROM holds WHERE family = $1 AND id <> $2 AND state = 'held'", [
    family,
    id,
  ]);
}

function sharedUnits({ id, type, quantity }: PricedLine, others: Hold[]): number {
  const same = others.flatMap(unitsLeft).filter((line) => line.id === id && line.type === type);
  return Math.min(quantity, Math.max(0, ...same.map((line) => line.quantity)));
}

function unshared(lines: PricedLine[], others: Hold[]): PricedLine[] {
  return lines.map((line) => ({ ...line, quantity: line.quantity - sharedUnits(line, others) }));
}

type Problem = [line: CheckedLine, sentence: string];

function refusal(status: number, code: ErrorCode, problems: Problem[]): ApiError {
  const fields = Object.fromEntries(problems.map(([{ type, id }, problem]) => [`${type}.${id}`, problem]));
  return new ApiError(status, code, Object.values(fields).join('; '), fields);
}

function refuseUnavailable(lines: CheckedLine[]): void {
  const unknown = lines
    .filter(({ onSale }) => !onSale)
    .map((line): Problem => [line, `The ${line.type} with id ${line.id} is not on sale`]);
  if (unknown.length > 0) throw refusal(422, 'not_on_sale', unknown);
  const short = lines
    .filter(({ obtainable, quantity }) => obtainable < quantity)
    .map((line): Problem => [line, `${line.name.en}: ${line.obtainable} of ${line.quantity} can be had`]);
  if (short.length > 0) throw refusal(409, 'out_of_stock', short);
}

function refuseAboveAllowance({ left, dearestHeld }: Allowance, lines: PricedLine[]): void {
  const value = sum(lines.map(listTotal));
  const uncounted = Math.max(0, ...lines.map(({ unitPrice }) => unitPrice - dearestHeld));
  if (value - uncounted <= left) return;
  throw new ApiError(409, 'too_many_unpaid');
}

interface Wanted {
  lines: CartLine[];
  family?: string;
  allowance?: Allowance;
  mayAwait?: BackorderKind;
}

interface Held {
  lines: HeldLine[];
  awaited?: AwaitedGoods[];
}

/** A first hold waits only for what it has just ordered. A family's may have waited already. */
async function withAwaited(
  sql: Sql,
  hold: Hold,
  lines: (HeldLine & Pick<CheckedLine, 'wait'>)[],
): Promise<Held> {
  if (hold.family === null && !lines.some(({ wait }) => wait)) return { lines };
  return { lines, awaited: await readAwaited(sql, orderOf(hold.id), [...unitsOf(lines).keys()]) };
}

/** Prices the cart and takes its units. A repeat gets the first answer and takes nothing. */
export async function holdCart(
  sql: Sql,
  holdId: string,
  { lines: cart, family, allowance, mayAwait }: Wanted,
): Promise<Held> {
  const [hold] = await rows<Hold>(
    sql,
    `INSERT INTO holds (id, state, family) VALUES ($1, 'held', $2) ON CONFLICT (id) DO UPDATE SET id = holds.id RETURNING *`,
    [holdId, family ?? null],
  );
  if (!hold || hold.state === 'released')
    throw new ApiError(409, 'hold_released', 'A released hold never holds again');
  if (hold.lines.length > 0) {
    await lockProductsOf(sql, hold.lines);
    return withAwaited(
      sql,
      hold,
      hold.lines.map((line) => ({ measure: WEIGHTLESS, ...line })),
    );
  }

  const others = await othersOf(sql, hold);
  const own = await checkCart(sql, cart, { lock: true });
  const { lines, sources } = await withSupplierStock(
    sql,
    own.map((line) => ({ ...line, obtainable: line.obtainable + sharedUnits(line, others) })),
    mayAwait,
  );
  refuseUnavailable(lines);
  if (allowance) refuseAboveAllowance(allowance, lines);
  await sql.query('UPDATE holds SET lines = $2 WHERE id = $1', [holdId, JSON.stringify(lines)]);
  const awaited = new Map(sources.map(({ productId, units }) => [productId, units]));
  await moveUnits(sql, holdId, without(unitsOf(unshared(lines, others)), awaited), 'held');
  if (mayAwait && sources.length > 0) await placeBackorders(sql, needOf(hold), sources, mayAwait);
  return withAwaited(sql, hold, lines);
}

/** Units that were still awaited are given up first. The caller holds the locks, and serves others from what is freed. */
export async function giveUp(sql: Sql, hold: Hold, units: Units): Promise<void> {
  const unordered = await lowerBackorders(sql, needOf(hold), (id, awaited) => awaited - (units.get(id) ?? 0));
  await moveUnits(sql, hold.id, without(units, unordered), 'released');
}

/** An unknown id is recorded as ended too, so a hold that arrives after its own release takes nothing. */
export async function lockHold(sql: Sql, holdId: string, state: Hold['state']): Promise<Hold | undefined> {
  const [hold] = await rows<Hold>(
    sql,
    `INSERT INTO holds (id, state) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET id = holds.id
     RETURNING *, edited_in AS "editedIn"`,
    [holdId, state],
  );
  return hold;
}

export async function releaseHold(sql: Sql, holdId: string): Promise<void> {
  const hold = await lockHold(sql, holdId, 'released');
  if (hold?.state !== 'held') return;
  const lines = unshared(unitsLeft(hold), await othersOf(sql, hold));
  await lockProductsOf(sql, lines);
  await giveUp(sql, hold, unitsOf(lines));
  await serveBackorders(sql, [...unitsOf(lines).keys()]);
  await sql.query("UPDATE holds SET state = 'released' WHERE id = $1", [holdId]);
}

/** A hold whose units leave or come back is the family's last word, even if the others' release is still on its way. */
export async function releaseOthers(sql: Sql, hold: Hold): Promise<void> {
  for (const { id } of await othersOf(sql, hold)) await releaseHold(sql, id);
}
