import { isReverseCharged } from '@rigshop/contracts/reverse-charge';
import { formatAmount } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { isAbroad } from '@rigshop/romania/countries';
import { formatDate } from '@rigshop/romania/dates';
import { formatIban } from '@rigshop/romania/identifiers';
import { addUp, netUnitPrice } from '../invoices/invoice-lines';
import type { DocumentType } from '../pdf/document-type';
import type { SalesQuoteContent } from './content';
import { texts } from './texts';

const unitPrice = new Intl.NumberFormat('ro-RO', { minimumFractionDigits: 2, maximumFractionDigits: 6 });

function handoverOf({ deliveryMethod, shippingAddress, shop, language }: SalesQuoteContent): string[] {
  const t = texts(language);
  if (deliveryMethod === 'pickup') return [t('pickup'), shop.address];
  return [t('byCourier'), shippingAddress ? formatAddress(shippingAddress, language) : t('addressLater')];
}

export const salesQuoteType: DocumentType<SalesQuoteContent> = {
  template: 'sales-quote.html',
  texts,
  isInOneLanguage: true,
  fileName: ({ language, number, version }) =>
    `${texts(language)('file')}-${number}${version > 1 ? `-v${version}` : ''}`,
  view(content) {
    const { language, number, version, customer, bank, lines, note } = content;
    const { company, billingAddress, fullName, email, phone } = customer;
    const t = texts(language);
    const { net, vat, total } = addUp(lines);
    const chargesVat = lines.some(({ vatRate }) => vatRate !== null);
    const rate = lines.find(({ reverseCharge }) => !reverseCharge)?.vatRate;
    return {
      title: t('title'),
      number: version > 1 ? t('versioned', { number, version }) : number,
      buyer: {
        ...company,
        address: billingAddress && formatAddress(billingAddress, language),
        isAbroad: isAbroad(billingAddress),
      },
      contact: { fullName, reach: [phone, email].filter(Boolean) },
      bank: { ...bank, iban: formatIban(bank.iban) },
      pricedOn: formatDate(content.pricedOn, language),
      validUntil: formatDate(content.validUntil, language),
      handover: handoverOf(content),
      note,
      chargesVat,
      lines: lines.map((line, at) => ({
        position: at + 1,
        name: line.name[language],
        facts: [
          line.sku,
          line.warrantyMonths > 0 && t('warranty', { count: line.warrantyMonths }),
          line.reverseCharge && t('reverseCharge'),
        ]
          .filter(Boolean)
          .join(' · '),
        quantity: line.quantity,
        unitNet: unitPrice.format(netUnitPrice(line)),
        net: formatAmount(line.net),
        vat: formatAmount(line.vat),
        total: formatAmount(line.total),
      })),
      net: formatAmount(net),
      rate: rate ? `${rate.toLocaleString('ro-RO')}%` : '',
      vat: formatAmount(vat),
      total: formatAmount(total),
      terms: [
        version > 1 && t('replaces'),
        t('howToAccept'),
        t('noStockHeld'),
        isReverseCharged(lines) && t('reverseChargeNote'),
        !chargesVat && t('exemption'),
        `${t('inLei')} ${t('notFiscal')}`,
      ].filter(Boolean),
    };
  },
};
