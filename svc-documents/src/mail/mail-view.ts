import type { MailKind } from '@rigshop/contracts/documents';
import { buyerLetter } from './buyer-letters';
import type { Matter, Pair } from './letter';
import { isForShop } from './owed-mails';
import { shopLetter } from './shop-letters';
import { en } from './texts-en';
import { ro } from './texts-ro';

export type MailView = { subject: string } & Record<string, unknown>;

function toRows(pairs: Pair[] = []): object[] {
  return pairs.filter(([, value]) => value).map(([label, value]) => ({ label, value }));
}

export function footerOf({ shop, company }: Matter['settings']): string[] {
  return [
    [company.name, company.cui, company.registerNumber],
    [shop.address, shop.phone, shop.email],
  ].map((parts) => parts.filter(Boolean).join(' · '));
}

/** What both the HTML and the text of a mail are made from. */
export function mailView(kind: MailKind, about: Omit<Matter, 'language' | 'texts'>): MailView {
  const { shop } = about.settings;
  const language = isForShop(kind) ? 'ro' : about.order.details.language;
  const matter = { ...about, language, texts: { ro, en }[language] };
  const letter = isForShop(kind) ? shopLetter(kind, matter) : buyerLetter(kind, matter);
  return {
    ...letter,
    language,
    shop,
    paragraphs: letter.paragraphs?.filter(Boolean),
    facts: toRows(letter.facts),
    lines: toRows(letter.lines),
    action: { label: matter.texts.label.open, url: about.link, ...letter.action },
    footer: footerOf(about.settings),
  };
}
