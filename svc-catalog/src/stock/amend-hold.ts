import type { HoldAmendment } from '@rigshop/contracts/catalog';
import type { Sql } from '@rigshop/service-kit/database';
import { moveBackorders } from '../backorders/place-backorders';
import { serveBackorders } from './backorders';
import { followHold } from './follow-hold';
import { giveUp, lockHold, needOf, releaseHold, type Hold } from './holds';
import { lockProductsOf, unitsOf, without } from './move-units';

/** An edit's own hold ends, and its units stay reserved for the order. Its movements count with the order's. */
async function absorb(sql: Sql, hold: Hold, extra: Hold): Promise<void> {
  await moveBackorders(sql, needOf(extra), needOf(hold));
  await sql.query("UPDATE holds SET state = 'released', family = $2 WHERE id = $1", [extra.id, needOf(hold)]);
}

/**
 * Brings an order's hold to what the order needs after its edits: it takes over the holds that they made for more
 * units, and gives up what they removed. The latest edit says it all, so a repeat or an older word changes nothing.
 */
export async function amendHold(
  sql: Sql,
  holdId: string,
  { revision, absorbs, lines }: HoldAmendment,
): Promise<void> {
  const hold = await lockHold(sql, holdId, 'held');
  if (!hold || hold.editedIn >= revision) return;
  const extras: Hold[] = [];
  for (const id of absorbs) {
    const extra = await lockHold(sql, id, 'released');
    if (extra?.state === 'held') extras.push(extra);
  }
  const held = [hold, ...extras].flatMap((each) => each.lines);
  await lockProductsOf(sql, held);
  if (hold.state === 'released') {
    for (const { id } of extras) await releaseHold(sql, id);
    return;
  }

  // Only an order whose goods are all in the shop is edited, though the news of a cancelled AWB may come later.
  await followHold(sql, holdId, new Map(), { revision, waiting: null });
  for (const extra of extras) await absorb(sql, hold, extra);
  const needed = unitsOf(lines);
  const spare = without(unitsOf(held), needed);
  if ([...needed.keys()].some((id) => (spare.get(id) ?? -1) < 0))
    throw new Error(`Hold ${holdId} has fewer units than its order`);
  await giveUp(sql, hold, spare);
  await serveBackorders(sql, [...spare.keys()]);

  const kept = held
    .map((line, at) => ({ line, restocked: hold.restocked[at] ?? 0 }))
    .filter(({ line }, at) => held.findIndex(({ id, type }) => id === line.id && type === line.type) === at)
    .filter(({ line }) => line.type === 'product' && needed.has(line.id));
  await sql.query(
    "UPDATE holds SET lines = $2, restocked = $3, waiting = '{}', edited_in = $4 WHERE id = $1",
    [
      holdId,
      JSON.stringify(kept.map(({ line }) => ({ ...line, quantity: needed.get(line.id) }))),
      kept.map(({ restocked }) => restocked),
      revision,
    ],
  );
}
