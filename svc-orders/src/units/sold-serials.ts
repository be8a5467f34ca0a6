import { serialsOf } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import { takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Order } from '../lifecycle/order';
import { unitsBack } from '../returns/quantities';
import { ordersWithSerials } from '../search/search-orders';
import { suppliedSerials } from './serial-keys';

/** Serials that an order gave out. A restock may name none, so any `back` of them may be on the shelf again. */
interface GivenOut {
  id: string;
  serials: string[];
  back: number;
}

function unitsGivenOut(order: Order): GivenOut[] {
  const { id, fulfilmentState, job } = order;
  if (fulfilmentState === 'cancelled') return [];
  const ofLines = order.lines.flatMap((line) => {
    const [sold, returned] = [serialsOf(line, 'sold'), serialsOf(line, 'returned')];
    const areNamed = returned.length >= Math.max(unitsBack(order, line), line.restocked);
    return [
      { id, serials: [...serialsOf(line, 'fitted'), ...(areNamed ? sold : [])], back: 0 },
      { id, serials: [...returned, ...(areNamed ? [] : sold)], back: line.restocked },
    ];
  });
  // At collection what a claim supplied moves to the order that sold the item.
  const supplied = job?.claim && job.state !== 'collected' ? suppliedSerials(job.claim) : [];
  return [...ofLines, { id, serials: supplied, back: 0 }];
}

function stillOut(order: Order): GivenOut[] {
  return unitsGivenOut(order).filter(({ serials, back }) => back < serials.length);
}

function allSerials(units: GivenOut[]): string[] {
  return units.flatMap(({ serials }) => serials);
}

function soldTwice(serial: string, orderId: string): ApiError {
  const message = `The serial number ${serial} is already on order ${orderId}`;
  return new ApiError(409, 'serial_sold', message, { serial, orderId });
}

/** Those that a change adds, by their keys. A duplicate that was stored earlier stands in nobody's way. */
function addedSerials(before: Order, after: Order): Map<string, string> {
  const had = new Map<string, number>();
  for (const key of allSerials(unitsGivenOut(before)).map(codeKey)) had.set(key, (had.get(key) ?? 0) + 1);
  const added = new Map<string, string>();
  for (const serial of allSerials(unitsGivenOut(after))) {
    const key = codeKey(serial);
    const left = had.get(key);
    if (left) had.set(key, left - 1);
    else if (left === 0 || added.has(key)) throw soldTwice(serial, after.id);
    else if (key !== '') added.set(key, serial);
  }
  return added;
}

async function ordersWith(sql: Sql, keys: string[], except: string): Promise<Order[]> {
  return (await ordersWithSerials(sql, keys)).filter(({ id }) => id !== except);
}

interface Known {
  /** Serials that the order had already, and that leave now. Another order may have got one while it was cancelled. */
  leaving: string[];
  /** A unit that came back from an order may reach the shelf by way of its supplier, with no restock. */
  hasLetGo: (orderId: string, key: string) => boolean;
}

/** Refuses a change that gives out a unit which someone else has. Its lock is the last that a change takes. */
export async function refuseSoldSerials(sql: Sql, before: Order, after: Order, known?: Known): Promise<void> {
  const added = addedSerials(before, after);
  for (const serial of known?.leaving ?? []) added.set(codeKey(serial), serial);
  if (added.size === 0) return;
  await takeTurn(sql, 'serial numbers');
  const others = await ordersWith(sql, [...added.keys()], after.id);
  for (const { id, serials, back } of others.flatMap(stillOut)) {
    const keys = serials.map(codeKey).filter((key) => !known?.hasLetGo(id, key));
    const wanted = keys.find((key) => added.has(key));
    if (!wanted) continue;
    const holders =
      back > 0
        ? [after, ...(await ordersWith(sql, keys, id)).filter((each) => each.id !== after.id)]
        : [after];
    const resold = new Set(allSerials(holders.flatMap(stillOut)).map(codeKey));
    if (keys.filter((key) => resold.has(key)).length > back) throw soldTwice(added.get(wanted) ?? '', id);
  }
}
