import type { Localized } from '@rigshop/contracts/wire';
import { formatAmount, formatLei, toBani, toRon } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { formatDate } from '@rigshop/romania/dates';
import { formatIban } from '@rigshop/romania/identifiers';
import type { InvoiceContent } from '../invoices/invoice-content';
import { PAYMENT_METHODS } from '../payment-methods';

const LABELS = {
  invoice: { ro: 'Factură', en: 'Invoice' },
  proforma: { ro: 'Factură proformă', en: 'Proforma invoice' },
  issued: { ro: 'Data emiterii', en: 'Issue date' },
  order: { ro: 'Comanda', en: 'Order' },
  payment: { ro: 'Metoda de plată', en: 'Payment' },
  seller: { ro: 'Furnizor', en: 'Seller' },
  buyer: { ro: 'Client', en: 'Buyer' },
  capital: { ro: 'Capital social', en: 'Share capital' },
  item: { ro: 'Denumire', en: 'Item' },
  quantity: { ro: 'Cant. (buc.)', en: 'Qty' },
  unitNet: { ro: 'Preț unitar fără TVA', en: 'Net unit price' },
  net: { ro: 'Valoare fără TVA', en: 'Net' },
  rate: { ro: 'Cota TVA', en: 'Rate' },
  vat: { ro: 'TVA', en: 'VAT' },
  total: { ro: 'Total', en: 'Total' },
  paid: { ro: 'Achitat', en: 'Paid' },
  due: { ro: 'Rest de plată', en: 'Due' },
  amounts: { ro: 'Toate sumele sunt în lei (RON).', en: 'All amounts are in lei (RON).' },
  exempt: {
    ro: 'Furnizor neplătitor de TVA, în regimul special de scutire (art. 310 din Codul fiscal).',
    en: 'The seller is exempt from VAT as a small business.',
  },
  not_paid: {
    ro: 'Acesta nu este un document fiscal. Factura se emite la plată sau la expediere.',
    en: 'This is not a tax invoice. The invoice is issued at payment or at dispatch.',
  },
  no_billing_address: {
    ro: 'Acesta nu este un document fiscal. Emitem factura după ce primim adresa de facturare.',
    en: 'This is not a tax invoice. We issue the invoice once we have your billing address.',
  },
  no_seller: {
    ro: 'Acesta nu este un document fiscal. Emitem factura după ce magazinul își completează datele de firmă.',
    en: 'This is not a tax invoice. We issue the invoice once the shop has entered its company details.',
  },
} satisfies Record<string, Localized>;

/** Four decimals, so that quantity times price gives back the line's net. */
const unitPrice = new Intl.NumberFormat('ro-RO', { minimumFractionDigits: 2, maximumFractionDigits: 4 });

/** An invoice is always in Romanian. An English-speaking buyer gets English beside it. */
export function invoiceView(content: InvoiceContent): object {
  const { seller, buyer, bank, order, lines, proformaReason } = content;
  const say = ({ ro, en }: Localized): string =>
    content.language === 'ro' || ro === en ? ro : `${ro} / ${en}`;
  return {
    label: Object.fromEntries(Object.entries(LABELS).map(([name, label]) => [name, say(label)])),
    title: say(proformaReason ? LABELS.proforma : LABELS.invoice),
    notice: proformaReason && say(LABELS[proformaReason]),
    number: content.number,
    issued: formatDate(content.issuedAt, 'ro'),
    shop: content.shop,
    seller: {
      ...seller,
      address: [seller.address, seller.city, seller.county].filter(Boolean).join(', '),
      shareCapital: seller.shareCapital > 0 && formatLei(toBani(seller.shareCapital)),
    },
    bank: { ...bank, iban: formatIban(bank.iban) },
    buyer: { ...buyer, address: buyer.address && formatAddress(buyer.address) },
    order: {
      id: order.id,
      date: formatDate(order.createdAt, 'ro'),
      payment: say(PAYMENT_METHODS[order.paymentMethod]),
    },
    chargesVat: lines.some(({ vatRate }) => vatRate !== null),
    lines: lines.map((line, index) => ({
      position: index + 1,
      name: say(line.name),
      quantity: line.quantity,
      unitNet: unitPrice.format(toRon(line.net) / line.quantity),
      net: formatAmount(line.net),
      rate: `${line.vatRate?.toLocaleString('ro-RO')}%`,
      vat: formatAmount(line.vat),
      total: formatAmount(line.total),
    })),
    net: formatAmount(content.net),
    vat: formatAmount(content.vat),
    total: formatAmount(content.total),
    paid: formatAmount(order.amountPaid),
    due: formatAmount(Math.max(content.total - order.amountPaid, 0)),
  };
}
