import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { DocumentContent } from '../db/schema';
import type { Reversal } from '../invoices/find-invoices';
import type { MailTexts } from './texts-en';

/** One with no value is left out. */
export type Pair = [label: string, value: string | null | undefined | false];

export interface Link {
  label: string;
  url: string;
}

/** What a mail is written from. */
export interface Matter {
  order: OrderSnapshot;
  cause: string;
  document: DocumentContent | null;
  /** Of the document, when it is an invoice. */
  reversal?: Reversal;
  settings: Settings;
  language: Language;
  texts: MailTexts;
  publicUrl: string;
  /** Opens the order: signed for a buyer, and in the back office for the shop. */
  link: string;
}

/** What a kind of mail says after its first sentence. */
export interface Body {
  paragraphs?: (string | false | undefined)[];
  facts?: Pair[];
  lines?: Pair[];
  total?: string;
  /** The button, when it should say or do more than open the order. */
  action?: Partial<Link>;
  smallPrint?: string;
  links?: Link[];
}

/** Fills `{name}` once, so braces in a value stay as they were typed. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(/\{(\w+)\}/g, (_match, name: string) => String(values[name] ?? ''));
}
