import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot, PaymentMethod } from '@rigshop/contracts/orders';
import type { Language, Localized } from '@rigshop/contracts/wire';
import { sum, type Bani } from '@rigshop/money';
import type { Address } from '@rigshop/romania/address';

export type ProformaReason = 'not_paid' | 'no_billing_address' | 'no_seller';

interface Amounts {
  net: Bani;
  vat: Bani;
  total: Bani;
}

export interface InvoiceLine extends Amounts {
  name: Localized;
  quantity: number;
  vatRate: number | null;
}

/** Everything that is printed, frozen: later changes to the order or the settings never reach it. */
export interface InvoiceContent extends Amounts {
  number: string;
  proformaReason: ProformaReason | null;
  issuedAt: string;
  language: Language;
  shop: Pick<Settings['shop'], 'name' | 'email' | 'phone'>;
  seller: Settings['company'];
  bank: Settings['bank'];
  buyer: { name: string; cui: string; registerNumber: string; address: Address | null };
  order: { id: string; createdAt: string; paymentMethod: PaymentMethod; amountPaid: Bani };
  lines: InvoiceLine[];
}

function invoiceLines({ pricing }: OrderSnapshot): InvoiceLine[] {
  const delivery = { ...pricing.delivery, name: { ro: 'Transport', en: 'Delivery' }, quantity: 1 };
  // A service in the cart is booked and invoiced by itself.
  const charged = [
    ...pricing.lines.filter(({ type }) => type === 'product'),
    ...(delivery.total > 0 ? [delivery] : []),
  ];
  return charged.map(({ name, quantity, vatRate, vat, total }) => ({
    name,
    quantity,
    vatRate,
    net: total - vat,
    vat,
    total,
  }));
}

export function invoiceContent(
  order: OrderSnapshot,
  { shop, company, bank }: Settings,
  heading: Pick<InvoiceContent, 'number' | 'proformaReason' | 'issuedAt'>,
): InvoiceContent {
  const { details } = order;
  const lines = invoiceLines(order);
  return {
    ...heading,
    language: details.language,
    shop: { name: shop.name, email: shop.email, phone: shop.phone },
    seller: company,
    bank,
    buyer: {
      name: details.fullName,
      cui: '',
      registerNumber: '',
      ...details.company,
      address: details.billingAddress,
    },
    order: {
      id: order.id,
      createdAt: order.createdAt,
      paymentMethod: details.paymentMethod,
      amountPaid: order.amountPaid,
    },
    lines,
    net: sum(lines.map(({ net }) => net)),
    vat: sum(lines.map(({ vat }) => vat)),
    total: sum(lines.map(({ total }) => total)),
  };
}

export function fileName({ proformaReason, order }: InvoiceContent): string {
  return `${proformaReason ? 'Proforma' : 'Invoice'}-${order.id}.pdf`;
}
