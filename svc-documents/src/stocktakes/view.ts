import { formatAmount, toBani } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { DocumentType } from '../pdf/document-type';
import { SHARED_TEXTS } from '../pdf/letterhead-view';
import type { StocktakeContent } from './content';

const texts = defineTexts({
  en: {
    ...SHARED_TEXTS.en,
    counted: 'Stocktake list',
    differences: 'Stocktake differences',
    company: 'Company',
    scope: 'Counted',
    everything: 'All the stock',
    started: 'Started',
    finished: 'Finished',
    expected: 'By the books',
    found: 'Found',
    difference: 'Difference',
    unitCost: 'Unit cost',
    differenceValue: 'Value of the difference',
    unknown: 'unknown',
    missingSerials: 'Serials not found',
    products: 'Products counted',
    withDifferences: 'With a difference',
    surplus: 'Surplus',
    shortage: 'Shortage',
    unvalued: 'Differences of unknown cost',
    committee: 'Stocktake committee',
    keeper: 'Storekeeper',
    accountant: 'Accounting',
    method: 'Quantities are units. The books are as they stood when each product was counted.',
    amounts: 'Amounts are in lei, without VAT, at the weighted average cost.',
  },
  ro: {
    ...SHARED_TEXTS.ro,
    counted: 'Listă de inventariere',
    differences: 'Diferențe de inventar',
    company: 'Unitatea',
    scope: 'S-a inventariat',
    everything: 'Tot stocul',
    started: 'Început',
    finished: 'Încheiat',
    expected: 'Scriptic',
    found: 'Faptic',
    difference: 'Diferență',
    unitCost: 'Cost unitar',
    differenceValue: 'Valoarea diferenței',
    unknown: 'necunoscut',
    missingSerials: 'Serii negăsite',
    products: 'Produse numărate',
    withDifferences: 'Cu diferențe',
    surplus: 'Plusuri',
    shortage: 'Minusuri',
    unvalued: 'Diferențe cu cost necunoscut',
    committee: 'Comisia de inventariere',
    keeper: 'Gestionar',
    accountant: 'Contabilitate',
    method: 'Cantitățile sunt în bucăți. Stocul scriptic este cel din momentul numărării fiecărui produs.',
    amounts: 'Sumele sunt în lei, fără TVA, la cost mediu ponderat.',
  },
});

export const stocktakeType: DocumentType<StocktakeContent> = {
  template: 'stocktake.html',
  texts,
  // The catalog keeps the list itself.
  temporary: true,
  fileName: ({ stocktake, show }) =>
    `Inventar-${stocktake.number}${show === 'differences' ? '-diferente' : ''}`,
  view({ stocktake, show, lines, value, language }) {
    const t = texts(language);
    const amount = (ron: number | null): string => (ron === null ? t('unknown') : formatAmount(toBani(ron)));
    return {
      title: t(show),
      number: `nr. ${stocktake.number}`,
      stocktake,
      scope: stocktake.categoryName?.[language] ?? t('everything'),
      started: formatDateTime(stocktake.startedAt, language),
      finished: stocktake.finishedAt && formatDateTime(stocktake.finishedAt, language),
      lines: lines.map((line, at) => {
        const difference = Number(line.counted) - line.expected;
        return {
          ...line,
          position: at + 1,
          missingSerials: line.missingSerials.join(', '),
          difference: difference > 0 ? `+${difference}` : difference || '',
          ...('unitCost' in line && {
            unitCost: amount(line.unitCost),
            differenceValue: difference === 0 ? '' : amount(line.differenceValue),
          }),
        };
      }),
      value: value && { ...value, surplus: amount(value.surplus), shortage: amount(value.shortage) },
    };
  },
};
