import type { Localized } from '@rigshop/contracts/wire';
import { formatAmount, minus } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { formatIban } from '@rigshop/romania/identifiers';
import { PAYMENT_METHODS } from '../payment-methods';
import type { DocumentType, DocumentView } from '../pdf/document-type';
import type { InvoiceContent } from './invoice-content';
import { byVatRate, netUnitPrice } from './invoice-lines';
import { headline, lineNote, mentions } from './invoice-notes';
import { texts } from './texts';

const unitPrice = new Intl.NumberFormat('ro-RO', { minimumFractionDigits: 2, maximumFractionDigits: 6 });
const percent = (rate: number | null): string => (rate === null ? '–' : `${rate.toLocaleString('ro-RO')}%`);

function view(content: InvoiceContent, say: (text: Localized) => string): DocumentView {
  const { kind, bank, lines, chargeableOn } = content;
  const notice = headline(content);
  const rates = byVatRate(lines);
  return {
    title: say(texts.both(`title.${content.isAdvance && kind === 'invoice' ? 'advance' : kind}`)),
    number: content.number,
    notice: notice && say(notice),
    chargeableOn: chargeableOn && formatDate(chargeableOn, 'ro'),
    dueOn: content.dueOn && formatDate(content.dueOn, 'ro'),
    payment: say(PAYMENT_METHODS[content.paymentMethod]),
    bank: { ...bank, iban: formatIban(bank.iban) },
    chargesVat: rates.some(({ vatRate }) => vatRate !== null),
    lines: lines.map((line, index) => ({
      position: index + 1,
      name: say(line.name),
      notes: [line.reverseCharge && texts.both('reverseCharge'), lineNote(line)].flatMap((note) =>
        note ? say(note) : [],
      ),
      quantity: line.quantity,
      unitNet: unitPrice.format(netUnitPrice(line)),
      net: formatAmount(line.net),
      rate: percent(line.reverseCharge ? null : line.vatRate),
      vat: formatAmount(line.vat),
      total: formatAmount(line.total),
    })),
    rates: rates.map(({ category, vatRate, net, vat }) => ({
      reverseCharge: category === 'AE',
      rate: rates.length > 1 ? percent(vatRate) : '',
      net: formatAmount(net),
      vat: formatAmount(vat),
    })),
    total: formatAmount(content.total),
    balance: kind !== 'storno' && {
      paid: formatAmount(content.paid),
      due: formatAmount(minus(content.total, content.paid)),
    },
    notes: [...mentions(content), texts.both('inLei')].map(say),
  };
}

/** A storno, an advance or a second invoice also names its number, so that an order's files never overwrite each other. */
export function invoiceType(name: string): DocumentType<InvoiceContent> {
  const fileName = ({ order, corrects, isAdvance, number }: InvoiceContent): string =>
    `${name}-${order.id}${corrects || isAdvance ? `-${number}` : ''}`;
  return { template: 'invoice.html', texts, fileName, view };
}
