import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { ArrayOverlap, Not } from 'typeorm';
import { Orders, type OrderRow } from '../db/schema';
import { codeKey } from '../search/search-terms';

/** The serials on one line. A restock names no serial, so any `back` of them may be on the shelf again. */
interface Units {
  serials: string[];
  back: number;
}

function unitsGivenOut({
  id,
  fulfilmentState,
  dispatch,
  pricing,
  job,
}: OrderRow): (Units & { id: string })[] {
  if (fulfilmentState === 'cancelled') return [];
  // At collection a replacement's serial moves to the order that sold the item.
  const replacement = job?.state !== 'collected' && job?.claim?.replacementSerial;
  const lines = dispatch.serials
    .map((serials, line) => ({ id, serials, back: dispatch.restocked[line] ?? 0 }))
    .filter(({ back }, line) => back < (pricing.lines[line]?.quantity ?? 0));
  return replacement ? [...lines, { id, serials: [replacement], back: 0 }] : lines;
}

function serialsOf(units: Units[]): string[] {
  return units.flatMap(({ serials }) => serials);
}

function soldTwice(serial: string, orderId: string): ApiError {
  const message = `The serial number ${serial} is already on order ${orderId}`;
  return new ApiError(409, 'serial_sold', message, { serial, orderId });
}

/** Those that a change adds, by their keys. A duplicate that was stored earlier stands in nobody's way. */
function addedSerials(before: OrderRow, after: OrderRow): Map<string, string> {
  const had = new Map<string, number>();
  for (const key of serialsOf(unitsGivenOut(before)).map(codeKey)) had.set(key, (had.get(key) ?? 0) + 1);
  const added = new Map<string, string>();
  for (const serial of serialsOf(unitsGivenOut(after))) {
    const key = codeKey(serial);
    const left = had.get(key);
    if (left) had.set(key, left - 1);
    else if (left === 0 || added.has(key)) throw soldTwice(serial, after.id);
    else if (key !== '') added.set(key, serial);
  }
  return added;
}

function ordersWith(sql: Sql, keys: string[], except: string): Promise<OrderRow[]> {
  return sql.findBy(Orders, { serialKeys: ArrayOverlap(keys), id: Not(except) });
}

/** Refuses a change that gives out a unit which someone else has. Its lock is the last that a change takes. */
export async function refuseSoldSerials(sql: Sql, before: OrderRow, after: OrderRow): Promise<void> {
  const added = addedSerials(before, after);
  if (added.size === 0) return;
  await sql.query("SELECT pg_advisory_xact_lock(hashtext('serial numbers'))");
  const others = await ordersWith(sql, [...added.keys()], after.id);
  for (const { id, serials, back } of others.flatMap(unitsGivenOut)) {
    const keys = serials.map(codeKey);
    const wanted = keys.find((key) => added.has(key));
    if (!wanted) continue;
    const holders =
      back > 0
        ? [after, ...(await ordersWith(sql, keys, id)).filter((each) => each.id !== after.id)]
        : [after];
    const resold = new Set(serialsOf(holders.flatMap(unitsGivenOut)).map(codeKey));
    if (keys.filter((key) => resold.has(key)).length > back) throw soldTwice(added.get(wanted) ?? '', id);
  }
}
