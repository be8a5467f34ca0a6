import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderDetails, OrderSnapshot, Shipment } from '@rigshop/contracts/orders';
import { isSplit, parcelOf, serialsOf, unitsIn } from '@rigshop/contracts/order-rules';
import type { Localized } from '@rigshop/contracts/wire';
import { minus, most, type Bani } from '@rigshop/money';
import { letterhead, type Letterhead } from '../letterhead';
import { soldLines, unitsKept } from '../orders/progress';

export interface SlipContent extends Letterhead, Pick<Shipment, 'courier' | 'trackingNumber'> {
  kind: 'packing_slip';
  issuedAt: string;
  recipient: Pick<OrderDetails, 'fullName' | 'phone' | 'shippingAddress' | 'locker' | 'notes'>;
  express: boolean;
  /** What the courier or the counter takes from the buyer. */
  toCollect: Bani;
  items: { name: Localized; quantity: number; serials: string[] }[];
}

export function slipContent(order: OrderSnapshot, settings: Settings): Omit<SlipContent, 'issuedAt'> {
  const { fullName, phone, shippingAddress, locker, notes, paymentMethod } = order.details;
  const { courier, trackingNumber } = parcelOf(order);
  // Of several parcels, it is the latest one's. Only the first collects money.
  const parcel = isSplit(order) ? order.shipments.at(-1) : undefined;
  const collects = paymentMethod === 'cash' && order.shipments.length <= 1;
  return {
    ...letterhead(order, settings),
    kind: 'packing_slip',
    recipient: { fullName, phone, shippingAddress, locker, notes },
    express: order.details.express ?? false,
    courier,
    trackingNumber,
    toCollect: collects ? most(minus(order.total, order.amountPaid), 0) : 0,
    items: soldLines(order)
      .map((line) => ({
        name: line.name,
        quantity: parcel ? unitsIn(parcel.lines, line.line) : unitsKept(order, line),
        serials:
          parcel && serialsOf(line, 'sold').length > unitsIn(parcel.lines, line.line)
            ? []
            : serialsOf(line, 'sold'),
      }))
      .filter(({ quantity }) => quantity > 0),
  };
}
