import { differencesAtClosing } from '@rigshop/contracts/cash-rules';
import type { Settings } from '@rigshop/contracts/catalog';
import type { PrintedSheet } from '@rigshop/contracts/payments';
import { formatAmount, minus, toBani, type Bani } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { issuerOf, type Issuer } from '../letterhead';
import type { DocumentType } from '../pdf/document-type';
import { letterheadView } from '../pdf/letterhead-view';
import { documentOf, explanationOf, texts } from './texts';

export interface CashBookContent extends Issuer {
  kind: 'cash_book';
  issuedAt: string;
  /** A day, or a month. */
  period: string;
  sheets: PrintedSheet[];
}

export function cashBookContent(
  period: string,
  sheets: PrintedSheet[],
  settings: Settings,
): Omit<CashBookContent, 'issuedAt'> {
  return { ...issuerOf(settings, 'ro'), kind: 'cash_book', period, sheets };
}

const amount = (ron: number): string => formatAmount(toBani(ron));
const signed = (bani: Bani): string => (bani > 0 ? '+' : '') + formatAmount(bani);

function checksOf(sheet: PrintedSheet): object[] {
  const t = texts('ro');
  const { zNumber: number, zCash, zCard, counted } = sheet.closing;
  const { cash, card, drawer } = differencesAtClosing(sheet);
  return [
    {
      name: t('zCash', { number }),
      recorded: amount(sheet.cashTakings),
      stated: amount(zCash),
      difference: signed(cash),
    },
    {
      name: t('zCard', { number }),
      recorded: amount(sheet.cardTakings),
      stated: amount(zCard),
      difference: signed(card),
    },
    {
      name: t('drawer'),
      recorded: formatAmount(minus(toBani(sheet.balance), drawer)),
      stated: counted === null ? t('notCounted') : amount(counted),
      difference: counted === null ? '' : signed(drawer),
    },
  ];
}

function sheetView(sheet: PrintedSheet, content: CashBookContent): object {
  const { closing, seller } = sheet;
  return {
    ...letterheadView({ ...content, seller }),
    closing,
    day: formatDate(sheet.day, 'ro'),
    closedAt: formatDateTime(closing.closedAt, 'ro'),
    opening: amount(sheet.opening),
    entries: sheet.entries.map((entry, at) => ({
      position: at + 1,
      document: documentOf(entry, closing.zNumber),
      explanation: explanationOf(entry),
      recorded: `${formatDateTime(entry.recordedAt, 'ro')}, ${entry.recordedBy}`,
      cashIn: entry.cashIn === 0 ? '' : amount(entry.cashIn),
      cashOut: entry.cashOut === 0 ? '' : amount(entry.cashOut),
    })),
    cashIn: amount(sheet.cashIn),
    cashOut: amount(sheet.cashOut),
    balance: amount(sheet.balance),
    checks: checksOf(sheet),
  };
}

export const cashBookType: DocumentType<CashBookContent> = {
  template: 'cash-book.html',
  texts,
  // The payment service keeps the sheets themselves.
  temporary: true,
  fileName: ({ period }) => `Registru-de-casa-${period}`,
  view(content) {
    const numbers = content.sheets.map(({ closing }) => closing.number);
    return {
      title: texts('ro')('title'),
      number: `nr. ${[...new Set([numbers[0], numbers.at(-1)])].join('–')}`,
      sheets: content.sheets.map((sheet) => sheetView(sheet, content)),
    };
  },
};
