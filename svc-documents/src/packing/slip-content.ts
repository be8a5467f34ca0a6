import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderDetails, OrderSnapshot, Shipment } from '@rigshop/contracts/orders';
import { parcelOf, serialsOf } from '@rigshop/contracts/order-rules';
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
  return {
    ...letterhead(order, settings),
    kind: 'packing_slip',
    recipient: { fullName, phone, shippingAddress, locker, notes },
    express: order.details.express ?? false,
    courier,
    trackingNumber,
    toCollect: paymentMethod === 'cash' ? most(minus(order.total, order.amountPaid), 0) : 0,
    items: soldLines(order)
      .map((line) => ({
        name: line.name,
        quantity: unitsKept(order, line),
        serials: serialsOf(line, 'sold'),
      }))
      .filter(({ quantity }) => quantity > 0),
  };
}
