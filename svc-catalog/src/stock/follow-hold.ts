import type { Sql } from '@rigshop/service-kit/database';
import { lowerBackorders } from '../backorders/place-backorders';
import { serveBackorders } from './backorders';
import { giveUp, lockHold, needOf, releaseOthers, unitsLeft, type Hold } from './holds';
import { logStock } from './move-stock';
import { lockProductsOf, moveUnits, unitsOf, type Move, type Units } from './move-units';

/** What has left of an order, as of one revision. `waiting` is by product, and null when nothing has left after all. */
export interface Dispatch {
  revision: number;
  waiting: Map<number, number> | null;
}

function reservedIn(hold: Hold, at: number): number {
  return hold.state === 'held' ? (unitsLeft(hold)[at]?.quantity ?? 0) : (hold.waiting[at] ?? 0);
}

/** A unit that goes back on sale while as many stop being reserved has never left the shelf. */
function movesBetween(before: Hold, after: Hold, at: number): Partial<Record<Move, number>> {
  const back = (after.restocked[at] ?? 0) - (before.restocked[at] ?? 0);
  const freed = reservedIn(before, at) - reservedIn(after, at);
  const released = Math.min(Math.max(freed, 0), back);
  return { released, consumed: freed - released, unpacked: -freed, returned: back - released };
}

/** A parcel can leave just as a count says that its goods are missing. Then they were there after all. */
async function admitFound(sql: Sql, hold: Hold, staying: Units): Promise<void> {
  const found = await lowerBackorders(sql, needOf(hold), (id, awaited) => staying.get(id) ?? awaited);
  if (found.size === 0) return;
  await logStock(
    sql,
    [...found].map(([productId, change]) => ({ productId, change })),
    { cause: 'correction' },
  );
  await moveUnits(sql, hold.id, found, 'allocated');
}

async function moveTo(sql: Sql, before: Hold, after: Hold): Promise<void> {
  await releaseOthers(sql, before);
  await lockProductsOf(sql, before.lines);
  const byProduct = (count: (at: number) => number): Units =>
    unitsOf(before.lines.map((line, at) => ({ ...line, quantity: Math.max(count(at), 0) })));
  const moving = (move: Move): Units => byProduct((at) => movesBetween(before, after, at)[move] ?? 0);
  await giveUp(sql, before, moving('released'));
  await admitFound(
    sql,
    before,
    byProduct((at) => reservedIn(after, at)),
  );
  for (const move of ['consumed', 'unpacked', 'returned'] as const)
    await moveUnits(sql, before.id, moving(move), move);
  await serveBackorders(sql, [...unitsOf(before.lines).keys()]);
  const { id, state, restocked, waiting, revision } = after;
  await sql.query('UPDATE holds SET state = $2, restocked = $3, waiting = $4, revision = $5 WHERE id = $1', [
    id,
    state,
    restocked,
    waiting,
    revision,
  ]);
}

export async function consumeHold(sql: Sql, holdId: string): Promise<void> {
  const hold = await lockHold(sql, holdId, 'consumed');
  if (hold?.state === 'held') await moveTo(sql, hold, { ...hold, state: 'consumed' });
}

/**
 * Takes running totals of what is back on sale, by product, and the order's word on what has left. So a repeat or an
 * older event moves nothing, before the dispatch or after it.
 */
export async function followHold(
  sql: Sql,
  holdId: string,
  totals: Map<number, number>,
  dispatch?: Dispatch,
): Promise<void> {
  if (!dispatch && [...totals.values()].every((units) => units === 0)) return;
  const hold = await lockHold(sql, holdId, 'consumed');
  if (!hold || hold.state === 'released') return;
  const byLine = (units: Map<number, number> | null): number[] =>
    hold.lines.map(({ id, type }) => (type === 'product' && units?.get(id)) || 0);
  const restocked = byLine(totals).map((units, at) => Math.max(units, hold.restocked[at] ?? 0));
  const news = dispatch &&
    dispatch.revision > hold.revision && {
      state: dispatch.waiting ? ('consumed' as const) : ('held' as const),
      waiting: byLine(dispatch.waiting),
      revision: dispatch.revision,
    };
  await moveTo(sql, hold, { ...hold, restocked, ...news });
}
