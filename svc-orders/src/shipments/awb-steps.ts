import type { NewReturnAwb, NewShipment, TypedAddress } from '@rigshop/contracts/orders';
import { COURIERS } from '@rigshop/contracts/couriers';
import { trackedBy } from '@rigshop/contracts/order-rules';
import { formatLei, toBani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { MadeAwb } from '../couriers/courier';
import type { AwbRecord, Change, Decision, Order } from '../lifecycle/order';
import { awaitsOutflow } from '../lifecycle/outflow';
import { backInShop } from '../lifecycle/paying';
import { editUnits, withMoreSerials } from '../units/record-serials';
import {
  isCancellable,
  isUncollected,
  mayNotHaveLeft,
  rambursOf,
  returnAwbsOf,
  shipmentOf,
} from './awb-state';
import { linesToShip, newShipment } from './dispatch';

const MAX_AWBS = 200;

/** What every new AWB starts from. */
export type Opening = Pick<AwbRecord, 'id' | 'request' | 'createdAt' | 'box'>;

type Wanted = Opening & Pick<AwbRecord, 'courier' | 'purpose'> & Partial<AwbRecord>;

/** The courier finds an AWB by this when its reply was lost. */
export function referenceOf(orderId: string, id: string): string {
  return `${orderId}-${id.slice(0, 8)}`;
}

/** One that nobody knows the fate of gives way, and is cancelled if it turns up. */
function withNewAwb({ awbs }: Order, wanted: Wanted): AwbRecord[] {
  if (awbs.length >= MAX_AWBS) throw new ApiError(409, 'too_many_parcels');
  const fresh: AwbRecord = {
    position: (awbs.at(-1)?.position ?? 0) + 1,
    state: 'making',
    number: null,
    shipment: null,
    ramburs: 0,
    cost: null,
    stage: 'created',
    lockerCode: null,
    lines: [],
    address: null,
    isUnsure: false,
    isOutdated: false,
    scans: [],
    silentDays: 0,
    ...wanted,
  };
  return [
    ...awbs.map((awb): AwbRecord => (awb.state === 'making' ? { ...awb, state: 'cancelling' } : awb)),
    fresh,
  ];
}

export function askForDelivery(opening: Opening, { courier, lines, serials, boxes }: NewShipment): Decision {
  return (order) => {
    const leaving = linesToShip(order, lines);
    if (awaitsOutflow(order)) throw new ApiError(409, 'money_moving');
    const { locker } = order.details;
    if (locker && locker.courier !== courier)
      throw new ApiError(409, 'wrong_courier', `This order's locker is ${COURIERS[locker.courier].name}'s`);
    if (locker && boxes > 1) throw new ApiError(422, 'locker_takes_one_box');
    const [ramburs, { maxRamburs, name }] = [rambursOf(order), COURIERS[courier]];
    if (maxRamburs !== null && ramburs > toBani(maxRamburs)) {
      const limit = formatLei(toBani(maxRamburs));
      throw new ApiError(422, 'ramburs_too_large', `${name} collects at most ${limit}`, { limit });
    }
    const awbs = withNewAwb(order, { ...opening, courier, purpose: 'delivery', lines: leaving, ramburs });
    return { event: 'updated', fields: { awbs, lines: editUnits(order.lines, serials, withMoreSerials) } };
  };
}

export function askForReturn(
  opening: Opening,
  { courier, purpose }: NewReturnAwb,
  address: TypedAddress,
): Decision {
  return (order) => {
    if (!returnAwbsOf(order).includes(purpose))
      throw new ApiError(409, 'step_not_allowed', `This order has nothing for a ${purpose} AWB to carry`);
    if (order.awbs.some((awb) => awb.purpose === purpose && awb.state === 'made' && isUncollected(awb)))
      throw new ApiError(409, 'awb_exists');
    return {
      event: 'updated',
      fields: { awbs: withNewAwb(order, { ...opening, courier, purpose, address }) },
    };
  };
}

/** `decide` answers with the AWB's new fields and the order's, or null for no change. A missing AWB is no change. */
export function changeAwb(
  id: string,
  decide: (awb: AwbRecord, order: Order) => (Partial<Change> & { awb: Partial<AwbRecord> }) | null,
): Decision {
  return (order) => {
    const known = order.awbs.find((each) => each.id === id);
    const change = known && decide(known, order);
    if (!change) return null;
    const awbs = order.awbs.map((each) => (each === known ? { ...known, ...change.awb } : each));
    return { event: change.event ?? 'updated', fields: { ...change.fields, awbs } };
  };
}

/** The courier has made it, so its goods leave. It throws if the order no longer lets them. */
export function recordMade(id: string, made: MadeAwb, now: Date): Decision {
  return changeAwb(id, (awb, order) => {
    if (awb.number !== null) return null;
    const numbered = { ...awb, ...made, isUnsure: false };
    if (awb.state !== 'making') return { awb: numbered };
    if (awb.purpose !== 'delivery') return { awb: { ...numbered, state: 'made' } };
    const sent = {
      ...newShipment(order, 'shipped', linesToShip(order, awb.lines), now),
      ...trackedBy(numbered),
    };
    return {
      event: 'shipped',
      awb: { ...numbered, state: 'made', shipment: sent.number },
      fields: { shipments: [...order.shipments, sent] },
    };
  });
}

export function recordUnwanted(id: string, made: MadeAwb): Decision {
  return changeAwb(id, ({ number }) => (number === null ? { awb: { ...made, state: 'cancelling' } } : null));
}

export function recordUnsure(id: string, { isWanted }: { isWanted: boolean }): Decision {
  return changeAwb(id, ({ number, state }) =>
    number === null ? { awb: { isUnsure: true, state: isWanted ? state : 'cancelling' } } : null,
  );
}

/** The courier made nothing, so nothing is left of it. */
export function recordNotMade(id: string): Decision {
  return ({ awbs }) => {
    const others = awbs.filter((awb) => awb.id !== id || awb.number !== null);
    return others.length < awbs.length ? { event: 'updated', fields: { awbs: others } } : null;
  };
}

export function askToCancel(id: string): Decision {
  return changeAwb(id, (awb, order) => {
    if (awb.state === 'cancelling' || awb.state === 'cancelled') return null;
    if (awb.state === 'made' && !isCancellable(order, awb)) throw new ApiError(409, 'awb_collected');
    return { awb: { state: 'cancelling' } };
  });
}

export function recordNotCancelled(id: string): Decision {
  return changeAwb(id, ({ state }) => (state === 'cancelling' ? { awb: { state: 'made' } } : null));
}

/** The goods of a shipment that never left wait to be shipped again. */
export function recordCancelled(id: string, now: Date): Decision {
  return changeAwb(id, (awb, order) => {
    if (awb.state !== 'cancelling') return null;
    const taken = shipmentOf(order, awb);
    const shipments = order.shipments.filter((each) => each !== taken || !mayNotHaveLeft(order, each));
    const isBack = !!taken && shipments.length === 0;
    return { awb: { state: 'cancelled' }, fields: { shipments, ...(isBack && backInShop(order, now)) } };
  });
}
