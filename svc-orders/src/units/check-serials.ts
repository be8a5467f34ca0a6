import { unitRoutes } from '@rigshop/contracts/catalog';
import type { OrderLine } from '@rigshop/contracts/orders';
import { lineOf, serialsOf } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import type { Client } from '@rigshop/service-kit/client';
import type { Sql } from '@rigshop/service-kit/database';
import { isDeepStrictEqual } from 'node:util';
import type { Order } from '../lifecycle/order';
import { serialKeysOf } from './serial-keys';
import { checkLine, checkOutcome, unitsGoing, type Shelf } from './shelf-rules';
import { refuseSoldSerials } from './sold-serials';

function concernsShelf(before: Order, after: Order, line: OrderLine): boolean {
  const had = lineOf(before, line.line);
  if (line.type !== 'product' || had?.id !== line.id) return false;
  return (
    unitsGoing(after, line) > unitsGoing(before, had) ||
    line.restocked > had.restocked ||
    !isDeepStrictEqual(serialsOf(line, 'sold', 'returned'), serialsOf(had, 'sold', 'returned'))
  );
}

/**
 * Refuses a change by staff that lets goods leave without their serials, or with one that is not on the shelf. The
 * catalog is only asked. Which of two orders gets a serial is settled here, in the transaction that takes it.
 */
export async function checkSerials(
  sql: Sql,
  catalog: Client | undefined,
  before: Order,
  after: Order,
): Promise<void> {
  const lines = after.lines.filter((line) => concernsShelf(before, after, line));
  const claim = after.job?.claim;
  const parts = claim && claim.outcome !== before.job?.claim?.outcome ? claim.parts : [];
  if (lines.length + parts.length === 0) return refuseSoldSerials(sql, before, after);

  if (!catalog) throw new Error('A change that moves goods must be given the catalog');
  const facts = await catalog(unitRoutes.facts, {
    body: {
      orderId: after.id,
      productIds: [...lines, ...parts].map(({ id }) => id),
      serials: [...new Set([before, after].flatMap(serialKeysOf))],
    },
  });
  const shelf: Shelf = { ...facts, units: new Map(facts.units.map((unit) => [codeKey(unit.serial), unit])) };
  if (parts.length > 0) checkOutcome(after, shelf);
  const leaving = lines.flatMap((line) => checkLine(before, after, line, shelf));
  await refuseSoldSerials(sql, before, after, {
    leaving,
    hasLetGo: (orderId, key) => !!shelf.units.get(key)?.takenOverFrom.includes(orderId),
  });
}
