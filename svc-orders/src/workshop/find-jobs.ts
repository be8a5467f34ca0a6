import type { JobQuery, SerialHistory } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { codeKey } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import type { Order } from '../lifecycle/order';
import { handedOverAt } from '../lifecycle/status';
import { ordersWithSerials, searchOrders, type Filters } from '../search/search-orders';
import { isClaimable } from './claims';
import { asJob, OPEN_STATES } from './transitions';
import { toAdminServiceOrder } from './views';

const MAX_PER_SERIAL = 50;

export function listJobs(sql: Sql, query: JobQuery): Promise<Page<Order>> {
  const { search, flag, task, status, from, to } = query;
  if (!from !== !to) throw invalid({ [from ? 'to' : 'from']: '`from` and `to` go together' });
  const states = status && (status === 'open' ? OPEN_STATES : [status]);
  const slotDays: Filters['slotDays'] = from && to ? [from, to] : undefined;
  return searchOrders(sql, { kind: 'service', search, flag, task, states, slotDays }, query);
}

function salesOf(order: Order, key: string, language: Language): SerialHistory['sales'] {
  const soldAt = handedOverAt(order) ?? order.createdAt;
  return order.lines.flatMap((item) => {
    const { line, type } = item;
    const repairs = order.repairs.filter((repair) => repair.line === line);
    const unit = item.units.findLast((each) => codeKey(each.serial) === key);
    // Where none was recorded, a claim's serial is the buyer's word for it.
    const claims = repairs.filter((repair) => codeKey(repair.serial) === key);
    const serial = unit?.serial ?? claims[0]?.serial;
    if (!serial) return [];
    const isKept = unit ? unit.state === 'sold' : !claims.some(({ outcome }) => outcome === 'replacement');
    const name = (unit?.supplied?.product ?? item).name[language];
    const claimable = isKept && isClaimable(order, item);
    return { ...order.details, orderId: order.id, line, type, name, serial, soldAt, claimable, repairs };
  });
}

export async function findSerial(
  sql: Sql,
  serial: string,
  language: Language,
  now: Date,
): Promise<SerialHistory> {
  const key = codeKey(serial);
  const orders = await ordersWithSerials(sql, [key], MAX_PER_SERIAL);
  return {
    sales: orders.flatMap((order) => salesOf(order, key, language)),
    jobs: orders.filter(({ job }) => job).map((order) => toAdminServiceOrder(asJob(order), language, now)),
  };
}
