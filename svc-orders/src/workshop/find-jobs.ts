import type { JobQuery, SerialHistory } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { addDays, instantOf } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { ArrayContains } from 'typeorm';
import { Orders, type OrderRow } from '../db/schema';
import { selectOrders } from '../lifecycle/find-orders';
import { isClaimable } from './claims';
import { serialKey } from './serials';
import { asJob, OPEN_STATES } from './transitions';
import { toAdminServiceOrder } from './views';

const MAX_PER_SERIAL = 50;

export async function listJobs(sql: Sql, query: JobQuery): Promise<Page<OrderRow>> {
  const { status, from, to } = query;
  if (!from !== !to) throw invalid({ [from ? 'to' : 'from']: '`from` and `to` go together' });
  const select = selectOrders(sql, 'service', query);
  if (status)
    select.andWhere('placed.status = ANY (:states)', { states: status === 'open' ? OPEN_STATES : [status] });
  if (from && to) {
    const days = { first: instantOf(from), last: instantOf(addDays(to, 1)) };
    select
      .andWhere('placed.slotStart >= :first AND placed.slotStart < :last', days)
      .orderBy('placed.slotStart')
      .addOrderBy('placed.id');
  }
  const [rows, total] = await select.getManyAndCount();
  return { rows, total };
}

function salesOf(order: OrderRow, key: string, language: Language): SerialHistory['sales'] {
  const { fullName, email, phone } = order.details;
  return order.pricing.lines.flatMap(({ type, name }, line) => {
    const repairs = order.repairs.filter((repair) => repair.line === line);
    const current = order.dispatch.serials[line]?.find((each) => serialKey(each) === key);
    const serial = current ?? repairs.find((repair) => serialKey(repair.serial) === key)?.serial;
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
  const key = serialKey(serial);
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
