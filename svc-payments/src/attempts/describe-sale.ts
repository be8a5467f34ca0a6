import { goesByCourier, isWork } from '@rigshop/contracts/order-rules';
import type { OrderDetails, OrderSnapshot } from '@rigshop/contracts/orders';
import { reverseChargedVat } from '@rigshop/contracts/reverse-charge';
import { postcodeOf } from '@rigshop/romania/address';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { PaymentRequest, Recipient, SoldLine } from '../providers/provider';

const texts = defineTexts({
  en: {
    order: 'Order #{{id}}',
    delivery: 'Delivery',
    advance: 'Order #{{id}}: advance',
    rest: 'Order #{{id}}: balance due',
    reverseCharge: 'VAT under reverse charge',
  },
  ro: {
    order: 'Comanda #{{id}}',
    delivery: 'Transport',
    advance: 'Comanda #{{id}}: avans',
    rest: 'Comanda #{{id}}: rest de plată',
    reverseCharge: 'TVA cu taxare inversă',
  },
});

function recipientOf(details: OrderDetails): Recipient | null {
  const { shippingAddress, fullName: name, email, phone } = details;
  if (!goesByCourier(details) || !shippingAddress) return null;
  const { street, city, county } = shippingAddress;
  return { name, email, phone, street, city, county, postcode: postcodeOf(shippingAddress) };
}

/** What a provider is told of an order. `due` is in bani; a part of the total belongs to no line, so it is one of its own. */
export function describeSale(
  { id, details, ...pricing }: OrderSnapshot,
  due: number,
): Pick<PaymentRequest, 'description' | 'lines' | 'buyer' | 'shipTo'> {
  const { fullName, email, phone, billingAddress, language } = details;
  const t = texts(language);
  const single = (name: string, total: number, isGoods: boolean): SoldLine[] => [
    { name, isGoods, quantity: 1, unitPrice: total, total },
  ];
  // A service that is only booked with the goods has no price here.
  const sold = pricing.lines
    .filter(({ unitPrice }) => unitPrice > 0)
    .map((line): SoldLine => {
      const { name, quantity, unitPrice, total } = line;
      const amount = reverseChargedVat([line]);
      return {
        name: name[language],
        isGoods: !isWork(line),
        quantity,
        unitPrice,
        total,
        ...(amount > 0 && { reverseCharge: { name: t('reverseCharge'), amount } }),
      };
    });
  const delivery = pricing.delivery.total > 0 ? single(t('delivery'), pricing.delivery.total, false) : [];
  const hasGoods = sold.some(({ isGoods }) => isGoods);
  const part = pricing.amountPaid < (pricing.advance?.amount ?? 0) ? 'advance' : 'rest';
  return {
    description: t('order', { id }),
    lines: due === pricing.total ? [...sold, ...delivery] : single(t(part, { id }), due, hasGoods),
    buyer: { name: fullName, email, phone, billingAddress },
    shipTo: recipientOf(details),
  };
}
