import { tabulate, toRomanianCsv } from '@rigshop/service-kit/spreadsheet';
import { valueOf, type OrderedLine, type PurchaseContent } from './content';
import { texts } from './texts';

/** The code and the quantity come first, since those are what a supplier pastes into its own system. */
export function purchaseSheet({ language, number, currency, lines }: PurchaseContent): string {
  const t = texts(language);
  return toRomanianCsv(
    tabulate<OrderedLine>(
      {
        [t('supplierCode')]: (line) => line.supplierCode,
        [t('quantity')]: (line) => String(line.quantity),
        [t('item')]: (line) => line.name,
        [t('makerCode')]: (line) => line.makerCode,
        EAN: (line) => line.gtin,
        [t('cost')]: (line) => line.cost,
        [t('value')]: valueOf,
        [t('currency')]: () => currency,
        [t('title')]: () => number,
      },
      lines,
    ),
  );
}
