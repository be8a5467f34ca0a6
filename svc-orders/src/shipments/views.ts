import type { ParcelStage } from '@rigshop/contracts/couriers';
import { parcelEnd, type AdminParcel, type Parcel, type Shipment } from '@rigshop/contracts/orders';
import { awbOf, lineOf, trackedBy } from '@rigshop/contracts/order-rules';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { AwbRecord, Order } from '../lifecycle/order';
import { isCancellable, isOutdated, isWatched, shipmentOf } from './awb-state';
import { isOnItsWay } from './unsent';

/** A shipment, an AWB, or the two together. */
type Carried = { shipment: Shipment; awb?: AwbRecord } | { shipment?: undefined; awb: AwbRecord };

const STAGES: Record<Shipment['state'], ParcelStage> = {
  shipped: 'in_transit',
  delivered: 'delivered',
  picked_up: 'delivered',
  refused: 'returned',
  lost: 'lost',
};

function carriedOf(order: Order, isShown: (awb: AwbRecord) => boolean): Carried[] {
  const sent = order.shipments.filter(({ state }) => state !== 'picked_up');
  return [
    ...sent.map((shipment) => ({ shipment, awb: awbOf(order, shipment) })),
    ...order.awbs.filter((awb) => !shipmentOf(order, awb) && isShown(awb)).map((awb) => ({ awb })),
  ];
}

/** A run of scans at one stage is shown as its first. */
function stagesOf({ scans }: AwbRecord): Parcel['scans'] {
  const known = scans.flatMap(({ at, stage }) => (stage && stage !== 'created' ? { at, stage } : []));
  return known.filter(({ stage }, position) => stage !== known[position - 1]?.stage);
}

function toParcel(order: Order, { shipment, awb }: Carried, language: Language): Parcel {
  const ofAwb = {
    purpose: awb?.purpose ?? 'delivery',
    awbId: awb?.id ?? null,
    scans: awb ? stagesOf(awb) : [],
    lockerCode: awb?.lockerCode ?? null,
    lines: (shipment ?? awb).lines.map((units) => ({
      ...units,
      name: lineOf(order, units.line)?.name[language] ?? '',
    })),
  };
  if (!shipment)
    return { ...ofAwb, ...trackedBy(awb), shipment: null, stage: awb.stage, leftAt: awb.createdAt };
  const stage = awb && isOnItsWay(shipment) ? awb.stage : STAGES[shipment.state];
  return { ...shipment, ...ofAwb, shipment: shipment.number, stage };
}

/** A locker's code sends a parcel at the shop's cost, so a lookup by number and e-mail does not show it. */
export function toParcels(order: Order, language: Language, readOnly: boolean): Parcel[] {
  return carriedOf(order, ({ state, purpose }) => state === 'made' && purpose !== 'delivery')
    .map((carried) => toParcel(order, carried, language))
    .map((parcel) => (readOnly ? { ...parcel, lockerCode: null } : parcel));
}

function toAwbView(order: Order, awb: AwbRecord): AdminParcel['awb'] {
  return {
    ...awb,
    ramburs: toRon(awb.ramburs),
    isCancellable: isCancellable(order, awb),
    isOutdated: isOutdated(order, awb),
    silentDays: isWatched(order, awb) ? awb.silentDays : 0,
    lastScan: awb.scans.at(-1)?.text || null,
  };
}

export function toAdminParcels(order: Order, language: Language): AdminParcel[] {
  const isShown = ({ state, number }: AwbRecord): boolean =>
    state === 'making' || (state !== 'cancelled' && number !== null);
  return carriedOf(order, isShown).map((carried) => ({
    ...toParcel(order, carried, language),
    awb: carried.awb ? toAwbView(order, carried.awb) : null,
    nextSteps: carried.shipment && isOnItsWay(carried.shipment) ? parcelEnd.options : [],
  }));
}
