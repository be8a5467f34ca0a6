import type { JobQuery, SerialHistory } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { ArrayContains } from 'typeorm';
import { Orders, type OrderRow } from '../db/schema';
import { searchOrders, type Filters } from '../search/search-orders';
import { codeKey } from '../search/search-terms';
import { isClaimable } from './claims';
import { asJob, OPEN_STATES } from './transitions';
import { toAdminServiceOrder } from './views';

const MAX_PER_SERIAL = 50;

export function listJobs(sql: Sql, query: JobQuery): Promise<Page<OrderRow>> {
  const { search, flag, task, status, from, to } = query;
  if (!from !== !to) throw invalid({ [from ? 'to' : 'from']: '`from` and `to` go together' });
  const states = status && (status === 'open' ? OPEN_STATES : [status]);
  const slotDays: Filters['slotDays'] = from && to ? [from, to] : undefined;
  return searchOrders(sql, { kind: 'service', search, flag, task, states, slotDays }, query);
}

function salesOf(order: OrderRow, key: string, language: Language): SerialHistory['sales'] {
  const { fullName, email, phone } = order.details;
  return order.pricing.lines.flatMap(({ type, name }, line) => {
    const repairs = order.repairs.filter((repair) => repair.line === line);
    const current = order.dispatch.serials[line]?.find((each) => codeKey(each) === key);
    const serial = current ?? repairs.find((repair) => codeKey(repair.serial) === key)?.serial;
    if (!serial) return [];
    const soldAt = order.dispatch.handedOverAt ?? order.createdAt.toISOString();
    const isReplaced =
      !current && repairs.some((repair) => repair.serial === serial && repair.outcome === 'replacement');
    const claimable = isClaimable(order, line) && !isReplaced;
    return {
      orderId: order.id,
      line,
      type,
      name: name[language],
      serial,
      fullName,
      email,
      phone,
      soldAt,
      claimable,
      repairs,
    };
  });
}

export async function findSerial(sql: Sql, serial: string, language: Language): Promise<SerialHistory> {
  const key = codeKey(serial);
  const orders = await sql.find(Orders, {
    where: { serialKeys: ArrayContains([key]) },
    order: { createdAt: 'DESC' },
    take: MAX_PER_SERIAL,
  });
  return {
    sales: orders.flatMap((order) => salesOf(order, key, language)),
    jobs: orders.filter(({ job }) => job).map((order) => toAdminServiceOrder(asJob(order), language)),
  };
}
