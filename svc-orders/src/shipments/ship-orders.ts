import type { CourierName } from '@rigshop/contracts/couriers';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { MadeShipment, NewShipment, NewShipments, ShipmentOutcome } from '@rigshop/contracts/orders';
import { ApiError } from '@rigshop/service-kit/errors';
import pMap from 'p-map';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { unlessStale } from '../lifecycle/unless-stale';
import { askForDelivery } from './awb-steps';
import { deliveryConsignment } from './consignment';
import { makeAwb, type AwbRequest } from './make-awb';

const AT_ONCE = 8;
/** No order is begun after this, so that the answer comes before the gateway's 30 seconds are up. */
const PATIENCE_MS = 18_000;

export function shipOrder(
  dependencies: Dependencies,
  asked: Pick<AwbRequest, 'orderId' | 'staff' | 'key'>,
  { was, ...body }: NewShipment,
): Promise<MadeShipment> {
  return makeAwb(dependencies, {
    ...asked,
    body,
    ask: (opening) => unlessStale({ was }, askForDelivery(opening, body)),
    describe: (order, reference) => deliveryConsignment(dependencies, order, reference, body),
  });
}

/** An order that is shipped already answers with its AWB, so the call can be repeated. */
export function shipOrders(
  dependencies: Dependencies,
  { orders, courier: preferred, ...options }: NewShipments,
  staff: StaffMember,
): Promise<ShipmentOutcome[]> {
  const until = performance.now() + PATIENCE_MS;
  const silent = new Set<CourierName>();

  async function ship({ id: orderId, was }: NewShipments['orders'][number]): Promise<MadeShipment> {
    if (performance.now() > until) throw new ApiError(503, 'not_reached');
    const { details } = await readOrder(dependencies.database.manager, orderId);
    const courier = details.locker?.courier ?? preferred;
    if (silent.has(courier)) throw new ApiError(503, 'courier_unavailable');
    return shipOrder(
      dependencies,
      { orderId, staff, key: undefined },
      { courier, boxes: 1, ...options, was },
    ).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === 'awb_unsure') silent.add(courier);
      throw error;
    });
  }
  async function outcomeOf(order: NewShipments['orders'][number]): Promise<ShipmentOutcome> {
    try {
      return { orderId: order.id, shipment: await ship(order), refusal: null };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { orderId: order.id, shipment: null, refusal: error.toReply() };
    }
  }
  return pMap(orders, outcomeOf, { concurrency: AT_ONCE });
}
