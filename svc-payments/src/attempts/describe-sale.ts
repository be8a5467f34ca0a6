import type { OrderDetails, OrderSnapshot } from '@rigshop/contracts/orders';
import type { PaymentRequest, Recipient, SoldLine } from '../providers/provider';

const TEXTS = {
  ro: { order: 'Comanda', delivery: 'Transport', rest: 'rest de plată' },
  en: { order: 'Order', delivery: 'Delivery', rest: 'balance due' },
};

function recipientOf({
  deliveryMethod,
  shippingAddress,
  fullName: name,
  email,
  phone,
}: OrderDetails): Recipient | null {
  if (deliveryMethod !== 'delivery' || !shippingAddress) return null;
  const { street, city, county } = shippingAddress;
  const postcode = /(?<!\d)\d{6}(?!\d)/.exec(`${city} ${street}`)?.[0] ?? null;
  return { name, email, phone, street, city, county, postcode };
}

/** What a provider is told of an order. `due` is in bani; a part of the total belongs to no line, so it is one of its own. */
export function describeSale(
  { id, details, ...pricing }: OrderSnapshot,
  due: number,
): Pick<PaymentRequest, 'description' | 'lines' | 'shipTo'> {
  const texts = TEXTS[details.language];
  const description = `${texts.order} #${id}`;
  const single = (name: string, total: number, isGoods: boolean): SoldLine => ({
    name,
    isGoods,
    quantity: 1,
    unitPrice: total,
    total,
  });
  // A service that is only booked with the goods has no price here.
  const sold = pricing.lines
    .filter(({ unitPrice }) => unitPrice > 0)
    .map(({ name, type, quantity, unitPrice, total }) => ({
      name: name[details.language],
      isGoods: type === 'product',
      quantity,
      unitPrice,
      total,
    }));
  const delivery = pricing.delivery.total > 0 ? [single(texts.delivery, pricing.delivery.total, false)] : [];
  const lines =
    due === pricing.total
      ? [...sold, ...delivery]
      : [
          single(
            `${description}: ${texts.rest}`,
            due,
            sold.some(({ isGoods }) => isGoods),
          ),
        ];
  return { description, lines, shipTo: recipientOf(details) };
}
