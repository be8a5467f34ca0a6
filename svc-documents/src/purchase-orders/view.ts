import { sum } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import type { DocumentType } from '../pdf/document-type';
import { totalOf, valueOf, type PurchaseContent } from './content';
import { texts } from './texts';

const DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 4, useGrouping: true };
const AMOUNTS = {
  ro: new Intl.NumberFormat('ro-RO', DECIMALS),
  en: new Intl.NumberFormat('en-GB', DECIMALS),
};

export const purchaseOrderType: DocumentType<PurchaseContent> = {
  template: 'purchase-order.html',
  texts,
  isInOneLanguage: true,
  fileName: ({ language, number }) => `${texts(language)('file')}-${number}`,
  view({ language, number, supplier, shop, createdAt, expectedOn, currency, note, lines }) {
    const t = texts(language);
    const written = (amount: number | null): string =>
      amount === null ? '–' : AMOUNTS[language].format(amount);
    const total = totalOf(lines);
    return {
      title: t('title'),
      number,
      supplier,
      deliverTo: shop.address,
      orderedOn: formatDate(createdAt, language),
      expectedOn: formatDate(expectedOn, language),
      currency,
      note,
      lines: lines.map((line, at) => ({
        position: at + 1,
        name: line.name,
        codes: [
          line.supplierCode && `${t('supplierCode')}: ${line.supplierCode}`,
          line.makerCode && `${t('makerCode')}: ${line.makerCode}`,
          line.gtin && `EAN: ${line.gtin}`,
        ]
          .filter(Boolean)
          .join(' · '),
        quantity: line.quantity,
        cost: written(line.cost),
        value: written(valueOf(line)),
      })),
      units: sum(lines.map(({ quantity }) => quantity)),
      total: total !== null && written(total),
    };
  },
};
