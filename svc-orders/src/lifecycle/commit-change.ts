import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Language } from '@rigshop/contracts/wire';
import { releaseAtOnce } from '../checkout/abandon';
import type { Dependencies } from '../dependencies';
import { changeOrder } from './change-order';
import type { Moment } from './fulfilling';
import type { Decision, Order } from './order';

export interface OrderCall {
  params: { orderId: string };
  staff: StaffMember | null;
  language: Language;
}

/** A change that a caller waits for. A cancellation has freed its stock by the time that it is answered. */
export async function commitChange(
  dependencies: Dependencies,
  { params: { orderId }, staff }: Omit<OrderCall, 'language'>,
  decide: Decision,
): Promise<Order> {
  const { database, catalog } = dependencies;
  const order = await database.transaction((sql) => changeOrder(sql, orderId, decide, staff, catalog));
  if (order.fulfilmentState === 'cancelled') await releaseAtOnce(dependencies, order.holdId);
  return order;
}

export async function momentOf({ settings, now }: Dependencies): Promise<Moment> {
  return { settings: await settings(), now: now() };
}
