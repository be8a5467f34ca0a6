import type { Language, Localized } from '@rigshop/contracts/wire';
import type { Config } from '../config';

export interface DocumentView extends Record<string, unknown> {
  title: string;
  number: string;
  /** The template's `{{t "key"}}`. */
  t: (key: string) => string;
  /** Drawn as `qrCode`. */
  qrUrl?: string;
}

/** How one kind of document is printed from its frozen content. */
export interface DocumentType<Content> {
  /** Its file in `templates/`. */
  template: string;
  /** It proves nothing unless it was mailed, so it is stored only while it is asked for. */
  temporary?: true;
  fileName(content: Content): string;
  view(content: Content, config: Pick<Config, 'PUBLIC_URL' | 'LINK_SECRET'>): DocumentView;
}

/** A document is always in Romanian. An English-speaking reader gets English beside it. */
export function bilingual(language: Language): (text: Localized) => string {
  return ({ ro, en }) => (language === 'ro' || ro === en ? ro : `${ro} / ${en}`);
}

/** A template's keys are beyond the compiler. One that has no text fails the printing. */
export function templateTexts(language: Language, texts: { both: unknown }): DocumentView['t'] {
  const both = texts.both as (key: string) => Localized;
  return (key) => bilingual(language)(both(key));
}

/** A paragraph is too long for that, so its English goes below it. */
export function translated(
  language: Language,
  { ro, en }: Localized,
): { text: string; translation: string | false } {
  return { text: ro, translation: language === 'en' && en };
}
