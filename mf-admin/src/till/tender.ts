import { gtinFault } from '@rigshop/contracts/gtin';
import { minus, parseLei, toBani, type Bani } from '@rigshop/money';
import { isAmount, isFilled } from '../forms/use-fields';

/** The largest banknote. More change than that is a slip of the finger, or a barcode in the wrong field. */
const MAX_CHANGE = toBani(500);

export interface Tender extends Record<'card' | 'cash' | 'tendered' | 'change', Bani> {
  fault: { field: 'card' | 'tendered'; kind: 'unreadable' | 'cardAbove' | 'short' | 'tooMuch' } | null;
}

/** An empty card field is no card, and an empty cash field is the exact sum. */
export function tenderOf(total: Bani, typed: Record<'card' | 'tendered', string>): Tender {
  const card = parseLei(typed.card) ?? 0;
  const cash = minus(total, card);
  const tendered = parseLei(typed.tendered) ?? cash;
  const change = minus(tendered, cash);
  const isUnreadable = (text: string): boolean => isFilled(text) && !isAmount(text);
  const faults: [boolean, Tender['fault']][] = [
    [isUnreadable(typed.card), { field: 'card', kind: 'unreadable' }],
    [cash < 0, { field: 'card', kind: 'cardAbove' }],
    [isUnreadable(typed.tendered), { field: 'tendered', kind: 'unreadable' }],
    [change < 0, { field: 'tendered', kind: 'short' }],
    [change >= MAX_CHANGE, { field: 'tendered', kind: 'tooMuch' }],
  ];
  return { card, cash, tendered, change, fault: faults.find(([applies]) => applies)?.[1] ?? null };
}

/** A receipt's number may be padded with zeros to a barcode's length, and then pass its check by chance. */
export function isBarcode(typed: string): boolean {
  const digits = typed.trim();
  return !digits.startsWith('000') && gtinFault(digits) === null;
}
