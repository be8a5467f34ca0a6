import type { Settings } from '@rigshop/contracts/catalog';
import type { ReceiptSummary } from '@rigshop/contracts/documents';
import { goesByCourier } from '@rigshop/contracts/order-rules';
import type { LedgerEntry } from '@rigshop/contracts/payments';
import { formatLei, minus, plus, sum, toRon, type Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { groupBy } from '@rigshop/service-kit/group-by';
import { In } from 'typeorm';
import type { OrderCopy } from '../db/order-copies';
import { withAddresses } from '../filing/filings';
import { findFiscal } from '../invoices/find-invoices';
import type { Issued } from '../invoices/invoice-content';
import { RECEIPT_METHODS } from '../payment-methods';
import { inBatches } from './batches';
import { matchLedger, monthOf, totalOf, type Match } from './match-ledger';
import { isOnFiscalReceipt, ordersById } from './saga-sales';
import type { SagaReceipt } from './saga-xml';

type Account = ReceiptSummary['accounts'][number]['account'];
const [BANK, IN_TRANSIT, TILL] = ['5121', '5125', '5311'] as const;

const KINDS: Record<LedgerEntry['kind'], string> = {
  receipt: 'Încasare',
  refund: 'Restituire',
  correction: 'Corecție',
};

export interface Receipts {
  lines: SagaReceipt[];
  onFiscalReceipts: Bani;
  /** What the accountant has to decide. */
  notes: string[];
}

function isRamburs({ method, refundId, atCounter }: LedgerEntry, copy: OrderCopy | undefined): boolean {
  return (
    method === 'cash' && !refundId && !atCounter && copy !== undefined && goesByCourier(copy.snapshot.details)
  );
}

/** A courier or a card's processor pays many orders in one sum, less its fee, and the accountant books that sum. */
function accountOf(entry: LedgerEntry, copy: OrderCopy | undefined): Account {
  if (entry.method === 'banktransfer') return BANK;
  return entry.method === 'cash' && !isRamburs(entry, copy) ? TILL : IN_TRANSIT;
}

function isAtCounter(entry: LedgerEntry, copy: OrderCopy | undefined): boolean {
  return !entry.refundId && (entry.method === 'card' || accountOf(entry, copy) === TILL);
}

/** All that the till takes is on a fiscal receipt, whether or not its number was noted. */
function isInZReport(entry: LedgerEntry, copy: OrderCopy | undefined): boolean {
  return entry.fiscalReceipt !== '' || (!!copy?.snapshot.details.atTill && isAtCounter(entry, copy));
}

function sagaReceipt({ entry, amount, debt }: Match, part: number, copy: OrderCopy | undefined): SagaReceipt {
  const { orderId, position, kind, method, reference, recordedAt } = entry;
  const how = isRamburs(entry, copy) ? 'Ramburs' : RECEIPT_METHODS[method].ro;
  const what = debt ? `${debt.content.number}, comanda ${orderId}` : `comanda ${orderId}`;
  return {
    // SAGA skips a number and date that it has seen, so each part has its own.
    number: `${orderId}-${position}${part > 0 ? `.${part + 1}` : ''}`,
    recordedAt,
    amount,
    account: accountOf(entry, copy),
    explanation: [`${KINDS[kind]} ${what}`, how, reference].filter(Boolean).join(', '),
    invoice: debt && { id: debt.id, number: debt.content.number },
    taxCode: debt ? debt.content.buyer.cui : (copy?.snapshot.details.company?.cui ?? ''),
  };
}

function unmatchedNote(amount: Bani, issued: Issued[], month: string): string {
  if (amount < 0) return `${formatLei(minus(0, amount))} restituiți sau corectați fără storno.`;
  const invoices = issued.filter(({ kind }) => kind === 'invoice').map(({ content }) => content);
  const later = invoices.find(({ issuedAt }) => monthOf(issuedAt) > month);
  if (later) return `${formatLei(amount)} încasați înaintea facturii ${later.number}, din altă lună.`;
  return `${formatLei(amount)} încasați ${invoices.length > 0 ? 'peste suma facturată' : 'fără factură'}.`;
}

function orderReceipts(
  entries: LedgerEntry[],
  issued: Issued[],
  copy: OrderCopy | undefined,
  month: string,
): Receipts {
  const matches = matchLedger(entries, issued).filter(({ entry }) => monthOf(entry.recordedAt) === month);
  const [atTill, imported] = [
    matches.filter(({ entry }) => isInZReport(entry, copy)),
    matches.filter(({ entry }) => !isInZReport(entry, copy)),
  ];
  const unmatched = copy?.invoicedElsewhere ? 0 : totalOf(imported.filter(({ debt }) => !debt));
  const twice = totalOf(atTill.filter(({ debt }) => debt && !isOnFiscalReceipt(debt.content)));
  const unnumbered = totalOf(imported.filter(({ entry }) => isAtCounter(entry, copy)));
  const notes = [
    unmatched !== 0 && unmatchedNote(unmatched, issued, month),
    unnumbered > 0 &&
      `${formatLei(unnumbered)} încasați în magazin fără număr de bon fiscal. Dacă s-a emis bon, sunt și în raportul Z.`,
    twice !== 0 &&
      `${formatLei(twice)} sunt pe bon fiscal, dar factura comenzii este una obișnuită. Vânzarea apare și în raportul Z.`,
  ];
  return {
    lines: imported.map((match, at) =>
      sagaReceipt(match, at - imported.findIndex(({ entry }) => entry.id === match.entry.id), copy),
    ),
    onFiscalReceipts: totalOf(atTill),
    notes: notes.flatMap((note) => (note ? `Comanda ${entries[0]?.orderId}: ${note}` : [])),
  };
}

/** What the cash register took is booked from its Z reports, so it is counted apart and not imported. */
export async function receiptsOf(
  sql: Sql,
  month: string,
  entries: LedgerEntry[],
  settings: Settings,
): Promise<Receipts> {
  const ledgers = groupBy(entries, ({ orderId }) => orderId);
  const batches = inBatches([...ledgers.keys()], async (ids) => {
    const found = await findFiscal(sql, { about: 'order', aboutId: In(ids) });
    const documents = await withAddresses(sql, found, settings);
    const issued = groupBy(documents, ({ aboutId }) => aboutId);
    const copies = await ordersById(sql, ids);
    return ids.map((id) => orderReceipts(ledgers.get(id) ?? [], issued.get(id) ?? [], copies.get(id), month));
  });
  const orders: Receipts[] = [];
  for await (const batch of batches) orders.push(...batch);
  return {
    lines: orders
      .flatMap(({ lines }) => lines)
      .toSorted((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt)),
    onFiscalReceipts: sum(orders.map(({ onFiscalReceipts }) => onFiscalReceipts)),
    notes: orders.flatMap(({ notes }) => notes),
  };
}

export function summarizeReceipts({ lines, onFiscalReceipts }: Receipts): ReceiptSummary {
  return {
    accounts: [BANK, IN_TRANSIT, TILL].map((account) => ({
      account,
      amount: toRon(totalOf(lines.filter((line) => line.account === account))),
    })),
    onFiscalReceipts: toRon(onFiscalReceipts),
    total: toRon(plus(totalOf(lines), onFiscalReceipts)),
    unmatched: toRon(totalOf(lines.filter(({ invoice }) => !invoice))),
  };
}
