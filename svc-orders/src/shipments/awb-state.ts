import type { ParcelStage } from '@rigshop/contracts/couriers';
import type { AwbPurpose, Shipment } from '@rigshop/contracts/orders';
import {
  awbOf,
  isOpenReturn,
  isPaidToCourier,
  isRamburs,
  lineOf,
  unitsIn,
} from '@rigshop/contracts/order-rules';
import type { Bani } from '@rigshop/money';
import type { AwbRecord, Order } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { unitsWithBuyer } from './unsent';

export const LAST_STAGES: ParcelStage[] = ['delivered', 'returned', 'lost'];
/** After this many silent working days, a parcel that no shipment waits on is no longer asked about. */
export const MAX_SILENT_DAYS = 20;

export function shipmentOf(order: Order, awb: AwbRecord): Shipment | undefined {
  return order.shipments.find((shipment) => awbOf(order, shipment)?.id === awb.id);
}

/** What a courier should collect with the order's first parcel. */
export function rambursOf(order: Order): Bani {
  return isRamburs(order.details) && !isPaidToCourier(order) ? balance(order).outstanding : 0;
}

export function returnAwbsOf(order: Order): AwbPurpose[] {
  const { job, returns, details } = order;
  const mayComeIn = job
    ? job.state === 'scheduled'
    : order.shipments.length > 0 && returns.some(({ state }) => state === 'requested');
  // An exchange, or goods whose return was rejected. A device leaves once its job is paid and handed over.
  const mayGoBack = job
    ? job.state === 'collected'
    : returns.some(({ wasReceived, state }) => wasReceived && state !== 'refunded');
  const possible: [AwbPurpose, boolean][] = [
    ['return', mayComeIn],
    ['send_back', mayGoBack],
  ];
  return details.erased ? [] : possible.filter(([, may]) => may).map(([purpose]) => purpose);
}

/** The courier is asked about it, and what goes wrong with it is on Today. */
export function isWatched(order: Order, awb: AwbRecord): boolean {
  if (awb.state !== 'made' || LAST_STAGES.includes(awb.stage)) return false;
  const shipment = shipmentOf(order, awb);
  if (shipment) return shipment.state === 'shipped';
  const matters: Record<AwbPurpose, boolean> = {
    // The order has no use for it, but it could not be cancelled.
    delivery: awb.stage !== 'cancelled',
    return: order.job ? order.job.state === 'scheduled' : order.returns.some(isOpenReturn),
    send_back: true,
  };
  return awb.silentDays < MAX_SILENT_DAYS && matters[awb.purpose];
}

/** As far as the shop knows, the courier has not come for it. */
export function isUncollected({ stage }: AwbRecord): boolean {
  return stage === 'created' || stage === 'cancelled';
}

/** Goods that came back in a return did leave, whatever the courier's scans say. */
export function mayNotHaveLeft(order: Order, { state, lines }: Shipment): boolean {
  const isOnlySource = order.shipments.length === 1 && order.returns.some(({ wasReceived }) => wasReceived);
  return (
    state === 'shipped' &&
    !isOnlySource &&
    lines.every(({ line, quantity }) => unitsWithBuyer(order, line) >= quantity)
  );
}

export function isCancellable(order: Order, awb: AwbRecord): boolean {
  const shipment = shipmentOf(order, awb);
  return awb.state === 'made' && isUncollected(awb) && (!shipment || mayNotHaveLeft(order, shipment));
}

/** The buyer withdraws from more of a line than the order has outside this parcel. */
function holdsWithdrawn(order: Order, { lines }: Shipment): boolean {
  const withdrawn = order.returns
    .filter(({ state }) => state === 'requested')
    .flatMap((request) => request.lines);
  return lines.some(
    ({ line, quantity }) => unitsIn(withdrawn, line) + quantity > (lineOf(order, line)?.quantity ?? 0),
  );
}

/** Once the courier has the parcel, money that came another way is an alert of the account instead. */
export function isOutdated(order: Order, awb: AwbRecord): boolean {
  if (awb.purpose !== 'delivery' || !isWatched(order, awb)) return false;
  const shipment = shipmentOf(order, awb);
  const due = shipment === order.shipments[0] ? rambursOf(order) : 0;
  if (!shipment || awb.isOutdated || awb.ramburs < due) return true;
  return isUncollected(awb) && (awb.ramburs > due || holdsWithdrawn(order, shipment));
}

/** The courier has not said whether it made the AWB, or has yet to cancel it. */
export function awaitsCourier({ state, isUnsure, number }: AwbRecord): boolean {
  return state === 'making' ? isUnsure : state === 'cancelling' && number !== null;
}
