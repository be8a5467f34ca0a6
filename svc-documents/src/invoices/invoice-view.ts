import type { Localized } from '@rigshop/contracts/wire';
import { formatAmount } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { formatIban } from '@rigshop/romania/identifiers';
import { PAYMENT_METHODS } from '../payment-methods';
import { bilingual, labelled, letterheadView, type DocumentView } from '../pdf/letterhead-view';
import type { InvoiceContent } from './invoice-content';
import { byVatRate, netUnitPrice } from './invoice-lines';
import { headline, mentions } from './invoice-notes';

const TITLES: Record<InvoiceContent['kind'], Localized> = {
  invoice: { ro: 'Factură', en: 'Invoice' },
  storno: { ro: 'Factură storno', en: 'Credit note' },
  proforma: { ro: 'Factură proformă', en: 'Proforma invoice' },
};

const LABELS = {
  seller: { ro: 'Furnizor', en: 'Seller' },
  chargeableOn: { ro: 'Data livrării sau a încasării', en: 'Delivered or paid on' },
  payment: { ro: 'Metoda de plată', en: 'Payment' },
  unitNet: { ro: 'Preț unitar fără TVA', en: 'Net unit price' },
  net: { ro: 'Valoare fără TVA', en: 'Net' },
  rate: { ro: 'Cota TVA', en: 'Rate' },
  vat: { ro: 'TVA', en: 'VAT' },
  total: { ro: 'Total', en: 'Total' },
  paid: { ro: 'Achitat', en: 'Paid' },
  due: { ro: 'Rest de plată', en: 'Due' },
} satisfies Record<string, Localized>;

const IN_LEI = { ro: 'Toate sumele sunt în lei (RON).', en: 'All amounts are in lei (RON).' };

const unitPrice = new Intl.NumberFormat('ro-RO', { minimumFractionDigits: 2, maximumFractionDigits: 6 });
const percent = (rate: number | null): string => (rate === null ? '–' : `${rate.toLocaleString('ro-RO')}%`);

export function invoiceView(content: InvoiceContent): DocumentView {
  const { kind, bank, lines, chargeableOn } = content;
  const say = bilingual(content.language);
  const notice = headline(content);
  const rates = byVatRate(lines);
  return {
    ...letterheadView(content),
    title: say(TITLES[kind]),
    number: content.number,
    label: labelled(content.language, LABELS),
    notice: notice && say(notice),
    chargeableOn: chargeableOn && formatDate(chargeableOn, 'ro'),
    payment: say(PAYMENT_METHODS[content.paymentMethod]),
    bank: { ...bank, iban: formatIban(bank.iban) },
    chargesVat: rates.some(({ vatRate }) => vatRate !== null),
    lines: lines.map((line, index) => ({
      position: index + 1,
      name: say(line.name),
      quantity: line.quantity,
      unitNet: unitPrice.format(netUnitPrice(line)),
      net: formatAmount(line.net),
      rate: percent(line.vatRate),
      vat: formatAmount(line.vat),
      total: formatAmount(line.total),
    })),
    rates: rates.map(({ vatRate, net, vat }) => ({
      rate: rates.length > 1 ? percent(vatRate) : '',
      net: formatAmount(net),
      vat: formatAmount(vat),
    })),
    total: formatAmount(content.total),
    balance: kind !== 'storno' && {
      paid: formatAmount(content.paid),
      due: formatAmount(content.total - content.paid),
    },
    notes: [...mentions(content), IN_LEI].map(say),
  };
}
