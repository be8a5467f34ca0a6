import type { CashEntry } from '@rigshop/contracts/payments';
import { defineTexts } from '@rigshop/service-kit/texts';
import { SHARED_TEXTS } from '../pdf/letterhead-view';

export const texts = defineTexts({
  en: {
    ...SHARED_TEXTS.en,
    title: 'Cash book',
    company: 'Company',
    sheet: 'Sheet no.',
    account: 'Account 5311, in lei · form 14-4-7A',
    closed: 'Closed',
    document: 'Document',
    explanation: 'Explanation',
    cashIn: 'In',
    cashOut: 'Out',
    opening: 'Opening balance',
    totalIn: 'Total in',
    totalOut: 'Total out',
    balance: 'Closing balance',
    check: 'Checked at closing',
    recorded: 'Recorded',
    stated: 'Found',
    difference: 'Difference',
    zCash: 'Cash in Z report {{number}}',
    zCard: 'Cards in Z report {{number}}',
    drawer: 'Cash in the drawer',
    notCounted: 'not counted',
    cashier: 'Cashier',
    accountant: 'Accounting',
    fiscalReceipt: 'Fiscal receipt {{number}}',
    zReport: 'Z report {{number}}',
    receipt: 'Receipt, order {{orderId}}',
    refund: 'Refund, order {{orderId}}',
    over: 'Found over at the count',
    short: 'Found short at the count',
    cancels: 'Cancellation: {{what}}',
    cancelled: '{{what}} (cancelled)',
  },
  ro: {
    ...SHARED_TEXTS.ro,
    title: 'Registru de casă',
    company: 'Unitatea',
    sheet: 'Fila nr.',
    account: 'Contul 5311, în lei · cod 14-4-7A',
    closed: 'Închisă',
    document: 'Act de casă',
    explanation: 'Explicații',
    cashIn: 'Încasări',
    cashOut: 'Plăți',
    opening: 'Sold din ziua precedentă',
    totalIn: 'Total încasări',
    totalOut: 'Total plăți',
    balance: 'Sold final',
    check: 'Verificare la închidere',
    recorded: 'Înregistrat',
    stated: 'Constatat',
    difference: 'Diferență',
    zCash: 'Numerar în raportul Z {{number}}',
    zCard: 'Card în raportul Z {{number}}',
    drawer: 'Numerar în sertar',
    notCounted: 'nenumărat',
    cashier: 'Casier',
    accountant: 'Compartiment financiar-contabil',
    fiscalReceipt: 'Bon fiscal {{number}}',
    zReport: 'Raport Z {{number}}',
    receipt: 'Încasare, comanda {{orderId}}',
    refund: 'Restituire, comanda {{orderId}}',
    over: 'Plus de casă la numărare',
    short: 'Lipsă de casă la numărare',
    cancels: 'Anulare: {{what}}',
    cancelled: '{{what}} (anulat)',
  },
});

/** A receipt whose own number was not noted is on the day's Z report. */
export function documentOf({ kind, document, cancelsId }: CashEntry, zNumber: string): string {
  const t = texts('ro');
  if (kind !== 'receipt') return document;
  if (document) return /^\d/.test(document) ? t('fiscalReceipt', { number: document }) : document;
  return zNumber && !cancelsId ? t('zReport', { number: zNumber }) : '';
}

export function explanationOf({
  kind,
  orderId,
  explanation,
  cashIn,
  cancelsId,
  cancelledOn,
}: CashEntry): string {
  const t = texts('ro');
  if (kind === 'difference') return t(cashIn > 0 ? 'over' : 'short');
  const what = kind === 'other' ? explanation : t(kind, { orderId: orderId ?? '' });
  if (cancelsId) return t('cancels', { what });
  return cancelledOn ? t('cancelled', { what }) : what;
}
