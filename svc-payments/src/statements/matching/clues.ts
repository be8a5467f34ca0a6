import type { PayableOrder } from '@rigshop/contracts/orders';
import { words } from '@rigshop/romania/text';

/** Eight digits, also as `1234 5678`, that are neither part of a longer number nor an amount with decimals. */
const ORDER_NUMBER = /(?<!\d)[1-9]\d{7}(?![.,]\d\d(?!\d)|\d)|(?<!\d ?)[1-9]\d{3} \d{4}(?! ?\d)/g;
const LEGAL_FORMS = ['sc', 'srl', 'sa', 'pfa', 'ii', 'if'];
const SHORTEST_TRACKING_NUMBER = 6;

export function numbersIn(details: string): string[] {
  return [...new Set(details.match(ORDER_NUMBER)?.map((number) => number.replace(' ', '')))];
}

/** A credit's payer and details, ready to be searched. */
export interface CreditText {
  words: Set<string>;
  joined: string;
}

export function creditText({ payer, details }: { payer: string; details: string }): CreditText {
  const all = words(`${payer} ${details}`);
  return { words: new Set(all), joined: all.join('') };
}

export function namesProforma(text: CreditText, orderId: string): boolean {
  return ['pf', 'proforma'].some((label) => text.joined.includes(label + orderId));
}

/** The words by which an order's buyer, and their company, may appear on a statement. */
export function namesOf(buyer: Pick<PayableOrder, 'fullName' | 'companyName'>): string[][] {
  return [buyer.fullName, buyer.companyName]
    .map((name) => [...new Set(words(name))].filter((word) => word.length > 1 && !LEGAL_FORMS.includes(word)))
    .filter((name) => name.length > 0);
}

/** Banks put the family name first and add middle names, so any two words of a name will do. */
export function namesPayer(text: CreditText, names: string[][]): boolean {
  return names.some((name) => name.filter((word) => text.words.has(word)).length >= Math.min(name.length, 2));
}

export function namesParcel(text: CreditText, { trackingNumber }: PayableOrder): boolean {
  const number = words(trackingNumber).join('');
  return number.length >= SHORTEST_TRACKING_NUMBER && text.words.has(number);
}

export function namesCourier(text: CreditText, { courier }: PayableOrder): boolean {
  return text.words.has(words(courier)[0] ?? '');
}

export function namesRamburs(text: CreditText): boolean {
  return text.joined.includes('ramburs') && !text.joined.includes('rambursare');
}
