import type { Allowance, Settings } from '@rigshop/contracts/catalog';
import { minus, most, sum, toBani, type Bani } from '@rigshop/money';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { siteOf } from './sender';

const MAX_BOOKINGS = 20;
const MAX_SLOTS = 3;
/** All the homes of an IPv6 site together get this many allowances, since one visitor may have the whole site. */
const ALLOWANCES_OF_SITE = 2;

const OF_SITE = "client IS NOT NULL AND split_part(client, '.', 1) = $1";

interface Unpaid {
  client: string;
  units: number;
  value: Bani;
  dearest: Bani;
}

/** A booking whose device has not come. */
interface Waiting {
  id: string;
  client: string;
  hasSlot: boolean | null;
}

/** The dearest unit is not counted, so that any one product can be ordered, whatever it costs. */
function valueOf(orders: Unpaid[]): { counted: Bani; dearest: Bani } {
  const dearest = most(0, ...orders.map((order) => order.dearest));
  return { counted: minus(sum(orders.map(({ value }) => value)), dearest), dearest };
}

/**
 * What a stranger's next order may still take off the shelves. The catalog knows the prices, and so is what
 * refuses an order above it, before it holds anything. The caller has the site's turn.
 */
export async function allowanceOf(
  sql: Sql,
  client: string,
  { maxUnpaidUnits, maxUnpaidValue }: Settings['payments'],
): Promise<Allowance> {
  const ofSite = await rows<Unpaid>(
    sql,
    `SELECT client, unpaid_units AS units, sum(unit_price * quantity)::bigint AS value, max(unit_price) AS dearest
     FROM orders JOIN order_lines ON order_id = id AND quantity > 0 WHERE ${OF_SITE} GROUP BY id`,
    [siteOf(client)],
  );
  const own = ofSite.filter((order) => order.client === client);
  if (sum(own.map(({ units }) => units)) >= maxUnpaidUnits) {
    throw new ApiError(
      409,
      'too_many_unpaid',
      `Unpaid orders from your network hold ${maxUnpaidUnits} units already. Pay or cancel one, or contact the shop`,
    );
  }
  const cap = toBani(maxUnpaidValue);
  const { counted, dearest } = valueOf(own);
  const leftToSite = ALLOWANCES_OF_SITE * cap - valueOf(ofSite).counted;
  return { left: Math.min(cap - counted, leftToSite), dearestHeld: dearest };
}

/** Keeps a stranger from filling the workshop's diary. A site's bookings take turns from here until they commit. */
export async function refusePastBookingCaps(
  sql: Sql,
  client: string,
  wanted: { id: string; hasSlot: boolean },
): Promise<void> {
  await takeTurn(sql, `site ${siteOf(client)}`);
  const bookings = await rows<Waiting>(
    sql,
    `SELECT id, client, ends_at > now() AS "hasSlot" FROM jobs WHERE ${OF_SITE}`,
    [siteOf(client)],
  );
  const others = bookings.filter(({ id }) => id !== wanted.id);
  const slots = others.filter(({ hasSlot }) => hasSlot);
  const reaches = (held: Waiting[], cap: number): boolean =>
    held.filter((each) => each.client === client).length >= cap || held.length >= ALLOWANCES_OF_SITE * cap;

  // Moving a booking adds neither to the bookings nor, if it had a time, to the times.
  const known = bookings.find(({ id }) => id === wanted.id);
  if (!known && reaches(others, MAX_BOOKINGS)) {
    throw new ApiError(
      409,
      'too_many_bookings',
      `At most ${MAX_BOOKINGS} bookings can wait at once. Please contact the shop`,
    );
  }
  if (wanted.hasSlot && !known?.hasSlot && reaches(slots, MAX_SLOTS)) {
    throw new ApiError(
      409,
      'too_many_slots',
      `At most ${MAX_SLOTS} waiting bookings can have a time. Book with no slot, and the shop calls back`,
    );
  }
}
