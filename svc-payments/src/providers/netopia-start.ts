import type { PaymentRequest } from './provider';

const ROMANIA = { country: 642, countryName: 'Romania' };

interface Account {
  pos: string;
  webhookUrl: string;
  instalments: number[];
}

/** Netopia takes an order's id only once, so each try adds a mark of its own to the reference. */
function orderIdOf({ reference, id }: PaymentRequest): string {
  return `${reference}_${id.slice(0, 8)}`;
}

export function referenceIn(orderId: string): string {
  return orderId.replace(/_[^_]*$/, '');
}

function toParty(
  { name, email, phone }: Pick<PaymentRequest['buyer'], 'name' | 'email' | 'phone'>,
  place: { street: string; city: string; county: string; postcode?: string | null } | null,
): object {
  const [firstName = '', ...others] = name.split(/\s+/);
  return {
    email,
    phone,
    firstName,
    lastName: others.join(' ') || firstName,
    ...ROMANIA,
    state: place?.county ?? '',
    city: place?.city ?? '',
    postalCode: place?.postcode ?? '',
    details: place?.street ?? '',
  };
}

export function toNetopiaStart(request: PaymentRequest, { pos, webhookUrl, instalments }: Account): object {
  const { buyer, shipTo, charge, description, language, returnUrl, cancelUrl } = request;
  const billedInRomania = buyer.billingAddress?.country ? null : buyer.billingAddress;
  return {
    config: { notifyUrl: webhookUrl, redirectUrl: returnUrl, cancelUrl, language },
    payment: { options: { installments: 0 }, instrument: { type: 'card' } },
    order: {
      posSignature: pos,
      orderID: orderIdOf(request),
      dateTime: new Date().toISOString(),
      description,
      amount: charge.minor / 100,
      currency: charge.currency,
      billing: toParty(buyer, billedInRomania ?? shipTo),
      ...(shipTo && { shipping: toParty(shipTo, shipTo) }),
      ...(instalments.length > 0 && { installments: { selected: 0, available: instalments } }),
    },
  };
}
