import type { Sql } from '@rigshop/service-kit/database';
import { lockHold, releaseOthers, unitsLeft, type Hold } from './holds';
import { lockProductsOf, moveUnits, type Move } from './move-units';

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

async function moveTo(sql: Sql, before: Hold, after: Hold): Promise<void> {
  await releaseOthers(sql, before);
  await lockProductsOf(sql, before.lines);
  for (const move of ['released', 'consumed', 'unpacked', 'returned'] as const) {
    const lines = before.lines.map((line, at) => ({
      ...line,
      quantity: movesBetween(before, after, at)[move] ?? 0,
    }));
    const moving = lines.filter(({ quantity }) => quantity > 0);
    if (moving.length > 0) await moveUnits(sql, before.id, moving, move);
  }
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
