import type { StaffMember } from '@rigshop/contracts/gateway';
import { releaseAtOnce } from '../checkout/abandon';
import type { Dependencies } from '../dependencies';
import { changeOrder } from './change-order';
import type { Moment } from './fulfilling';
import type { Decision, Order } from './order';

/** A change that a caller waits for. A cancellation has freed its stock by the time that it is answered. */
export async function commitChange(
  dependencies: Dependencies,
  id: string,
  decide: Decision,
  staff: StaffMember | null,
): Promise<Order> {
  const order = await dependencies.database.transaction((sql) => changeOrder(sql, id, decide, staff));
  if (order.fulfilmentState === 'cancelled') await releaseAtOnce(dependencies, order.holdId);
  return order;
}

export async function momentOf({ settings, now }: Dependencies): Promise<Moment> {
  return { settings: await settings(), now: now() };
}
