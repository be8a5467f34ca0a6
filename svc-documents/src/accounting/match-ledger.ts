import type { LedgerEntry } from '@rigshop/contracts/payments';
import { least, minus, most, plus, sum, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import type { InvoiceContent, Issued } from '../invoices/invoice-content';
import { addUp } from '../invoices/invoice-lines';
import { splitByCharge } from './saga-xml';

/** A document as SAGA has it, and the money that settles it, which a storno owes back. */
export interface Debt {
  id: string;
  cause: string;
  content: InvoiceContent;
  amount: Bani;
}

/** A ledger row, or the part of one that settles one document. Money that settles none has no `debt`. */
export interface Match {
  entry: LedgerEntry;
  amount: Bani;
  debt: Debt | null;
}

export const monthOf = (instant: string): string => dayOf(instant).slice(0, 7);

const isBillingStorno = ({ kind, corrects }: InvoiceContent): boolean =>
  kind === 'storno' && corrects?.reason === 'billing';

/** No money moves for the storno of a billing correction: it takes its sum off the invoice that it reverses. */
function debtsOf(issued: Issued[]): Debt[] {
  return issued
    .filter(({ content }) => !isBillingStorno(content))
    .flatMap(({ cause, content }) => {
      const reversed = issued.flatMap((other) =>
        isBillingStorno(other.content) && other.content.corrects?.number === content.number
          ? other.content.lines
          : [],
      );
      return splitByCharge(content.number, [...content.lines, ...reversed]).map(({ id, lines }) => {
        const { total } = addUp(lines);
        return { id, cause, content, amount: content.kind === 'storno' ? minus(0, total) : total };
      });
    });
}

export const totalOf = (parts: { amount: Bani }[]): Bani => sum(parts.map(({ amount }) => amount));

/** Gives each debt in turn what it still lacks. Amounts are positive here, whichever way the money went. */
function fill(debts: Debt[], amount: Bani, earlier: Match[]): [Debt, Bani][] {
  let left = amount;
  return debts.flatMap((debt) => {
    const settled = totalOf(earlier.filter((match) => match.debt?.id === debt.id));
    const lacking = debt.content.kind === 'storno' ? plus(debt.amount, settled) : minus(debt.amount, settled);
    const part = least(left, lacking);
    if (part <= 0) return [];
    left = minus(left, part);
    return [[debt, part]];
  });
}

function settle(entry: LedgerEntry, debts: Debt[], earlier: Match[]): [Debt, Bani][] {
  const invoices = debts.filter(({ content }) => content.kind === 'invoice');
  const received = totalOf(earlier.filter((match) => !match.entry.refundId));
  const unpaid = minus(totalOf(invoices), received);
  if (!entry.refundId) return fill(invoices, least(entry.amount, unpaid), earlier);

  // A refund is for its own storno, then for what was paid too much, and then for any other, such as a cancellation's.
  const stornos = debts.filter(({ content }) => content.kind === 'storno');
  const isOwn = ({ cause }: Debt): boolean => cause === entry.refundId;
  const sent = minus(0, entry.amount);
  const own = fill(stornos.filter(isOwn), sent, earlier);
  const returned = totalOf(earlier.filter((match) => match.entry.refundId && !match.debt));
  const surplus = own.length > 0 ? 0 : most(minus(returned, unpaid), 0);
  const rest = minus(sent, surplus, ...own.map(([, part]) => part));
  const others = fill(
    stornos.filter((debt) => !isOwn(debt)),
    rest,
    earlier,
  );
  return [...own, ...others].map(([debt, part]) => [debt, minus(0, part)]);
}

/**
 * Ties one order's ledger to its invoices and stornos, both oldest first. A row sees only the documents issued by the
 * end of its month: those are the ones that SAGA has, and so a month that is over never changes.
 */
export function matchLedger(entries: LedgerEntry[], issued: Issued[]): Match[] {
  const matches: Match[] = [];
  for (const entry of entries) {
    if (entry.correctsId) {
      const mistaken = matches.filter((match) => match.entry.id === entry.correctsId);
      matches.push(
        ...mistaken.map(({ entry: { fiscalReceipt }, amount, debt }) => ({
          entry: { ...entry, fiscalReceipt },
          amount: minus(0, amount),
          debt,
        })),
      );
      continue;
    }
    const month = monthOf(entry.recordedAt);
    const debts = debtsOf(issued.filter(({ content }) => monthOf(content.issuedAt) <= month));
    const tied = settle(entry, debts, matches).map(([debt, amount]) => ({ entry, amount, debt }));
    const rest = minus(entry.amount, totalOf(tied));
    matches.push(...tied, ...(rest === 0 ? [] : [{ entry, amount: rest, debt: null }]));
  }
  return matches;
}
