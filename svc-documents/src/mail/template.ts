import type { Settings } from '@rigshop/contracts/catalog';
import type { Language, Localized } from '@rigshop/contracts/wire';
import type { Sql } from '@rigshop/service-kit/database';
import type { LinkConfig } from '@rigshop/service-kit/identity';
import type { FindOneOptions } from 'typeorm';
import type { About } from '../about';
import type { DocumentRow, MailRow } from '../db/schema';
import type { mailTexts } from './texts';

export interface Recipient extends About {
  /** Empty for a walk-in who gave none. */
  email: string;
  language: Language;
  /** Set while anyone could have typed the address, so that its mails are rationed. */
  unproven?: { isCancelled: boolean };
}

/** A sort of thing that mails are about: an order, a job, a visitor's message. */
export interface Topic<Item> {
  /** The item as it now stands. */
  find(sql: Sql, mail: MailRow, lock?: FindOneOptions['lock']): Promise<Item>;
  recipient(item: Item): Recipient;
}

/** For what this service keeps no copy of, so that each mail carries it as its `message`. */
export function carriedTopic<Item>(recipient: Topic<Item>['recipient']): Topic<Item> {
  return { find: async (_sql, { message }) => message as Item, recipient };
}

export interface MailContext {
  sql: Sql;
  mail: MailRow;
  /** The mail's attachment. */
  document: DocumentRow | null;
  settings: Settings;
  config: LinkConfig;
  language: Language;
  t: ReturnType<typeof mailTexts>;
}

/** One with no value is left out. */
export type Pair = [label: string, value: string | null | undefined | false];

export interface Link {
  label: string;
  url: string;
}

export type Attachment = { filename: string; content: Buffer | string };

/** What the HTML and the text of a mail are both made from. */
export interface Body {
  subject?: string;
  /** Takes the place of a customer mail's usual first sentence. */
  lead?: string;
  paragraphs?: (string | false | undefined)[];
  facts?: Pair[];
  lines?: Pair[];
  total?: string;
  /** The button. */
  action?: Partial<Link>;
  smallPrint?: string;
  links?: Link[];
  footer?: string[];
  attachments?: Attachment[];
  to?: { name: string; address: string };
  replyTo?: { name: string; address: string };
}

/** An item gets one mail of a kind for each cause, such as a refund's id. False is no cause. */
type Cause = string | number | false;

/** The cause of a mail that is sent only once. */
export const ONCE = 'order';

export interface Timing<Item> {
  /** Follows from the item's state alone, so events may come in any order. Without it, whoever wants the mail queues it. */
  owed?(item: Item): Cause | Cause[];
  /** It would mislead once it is no longer owed, as can happen while the mail server is down. */
  perishable?: true;
  isOutdated?(item: Item, mail: MailRow, sql: Sql): boolean | Promise<boolean>;
}

export interface MailTemplate<Item = unknown> extends Timing<Item> {
  topic: Topic<Item>;
  /** What staff see in a list of mails. */
  name: Localized;
  write(item: Item, context: MailContext): Body | Promise<Body>;
}

/** Such a mail goes to the shop's own address, in Romanian. */
export function isForShop(kind: string): boolean {
  return kind.startsWith('shop_');
}

/** Paragraphs and facts follow each other, and a button keeps what a later part does not change. Otherwise the last part wins. */
export function joined(...parts: Body[]): Body {
  return {
    ...parts.reduce((all, part) => ({ ...all, ...part, action: { ...all.action, ...part.action } }), {}),
    paragraphs: parts.flatMap(({ paragraphs = [] }) => paragraphs),
    facts: parts.flatMap(({ facts = [] }) => facts),
  };
}

export function footerOf({ shop, company }: Settings): string[] {
  return [
    [company.name, company.cui, company.registerNumber],
    [shop.address, shop.phone, shop.email],
  ].map((parts) => parts.filter(Boolean).join(' · '));
}
