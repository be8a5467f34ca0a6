import type { Sql } from '@rigshop/service-kit/database';
import { changeOrder } from '../lifecycle/change-order';
import type { Change, Decision, Order } from '../lifecycle/order';
import { awaitsOutflow } from '../lifecycle/outflow';
import { applyAccount } from '../lifecycle/paying';
import { isCovered } from '../lifecycle/status';
import { nextSteps } from '../lifecycle/transitions';
import { newShipment } from '../shipments/dispatch';
import { unsentLines } from '../shipments/unsent';

export function handedOver(order: Order, now: Date): Change {
  const shipments = [newShipment(order, 'picked_up', unsentLines(order), now)];
  return { event: 'picked_up', fields: { fulfilmentState: 'picked_up', shipments } };
}

/** Its serials were checked when it was placed, so one that was edited since is left to staff. */
export function handOverIfPaid(now: Date): Decision {
  return (order) => {
    const isAsPlaced = order.details.atTill && !order.repricing && !awaitsOutflow(order);
    return isAsPlaced && isCovered(order) && nextSteps(order).includes('picked_up')
      ? handedOver(order, now)
      : null;
  };
}

/** A till's goods leave in the transaction that hears of their money, whether a call or an event tells of it. */
export async function hearAccount(sql: Sql, id: string, account: Order['account'], now: Date): Promise<void> {
  const { details } = await changeOrder(sql, id, applyAccount(account, now), null);
  if (details.atTill) await changeOrder(sql, id, handOverIfPaid(now), null);
}
