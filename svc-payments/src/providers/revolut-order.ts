import type { PaymentRequest, Recipient, SoldLine } from './provider';

const ADDRESS_LINE = 100;

function toLineItem({ name, isGoods, quantity, unitPrice, total, reverseCharge }: SoldLine): object {
  const amount = unitPrice * quantity - total - (reverseCharge?.amount ?? 0);
  const discounts = [
    ...(amount > 0 ? [{ name: 'Discount', amount }] : []),
    ...(reverseCharge ? [reverseCharge] : []),
  ];
  return {
    name,
    type: isGoods ? 'physical' : 'service',
    quantity: { value: quantity },
    unit_price_amount: unitPrice,
    total_amount: total,
    ...(discounts.length > 0 && { discounts }),
  };
}

function toShipping({ name, email, phone, street, city, county, postcode }: Recipient): object {
  const address = {
    street_line_1: street.slice(0, ADDRESS_LINE),
    street_line_2: street.slice(ADDRESS_LINE, 2 * ADDRESS_LINE) || undefined,
    region: county.slice(0, ADDRESS_LINE) || undefined,
    city: city.slice(0, ADDRESS_LINE),
    country_code: 'RO',
    // The field is required, but its schema sets no least length.
    postcode: postcode ?? '',
  };
  return { address, contact: { name, email: email || undefined, phone: phone || undefined } };
}

export function toRevolutOrder(request: PaymentRequest): object {
  const { reference, charge, description, lines, shipTo, returnUrl } = request;
  return {
    amount: charge.minor,
    currency: charge.currency,
    description,
    line_items: lines.map(toLineItem),
    ...(shipTo && { shipping: toShipping(shipTo) }),
    merchant_order_data: { reference },
    redirect_url: returnUrl,
    expire_pending_after: 'PT3H',
  };
}
