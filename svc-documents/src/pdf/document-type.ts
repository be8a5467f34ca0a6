import type { Language, Localized } from '@rigshop/contracts/wire';
import type { LinkConfig } from '@rigshop/service-kit/identity';

export interface DocumentView extends Record<string, unknown> {
  title: string;
  number: string;
  /** Drawn as `qrCode`. */
  qrText?: string;
}

/** How one kind of document is printed from its frozen content. */
export interface DocumentType<Content> {
  /** Its file in `templates/`. */
  template: string;
  /** For its `{{t "key"}}`. Those keys are beyond the compiler, and one that has no text fails the printing. */
  texts: { both: unknown };
  /** It proves nothing unless it was mailed, so it is stored only while it is asked for. */
  temporary?: true;
  /** No law wants it in Romanian, so an English one is in English alone. */
  isInOneLanguage?: true;
  fileName(content: Content): string;
  view(content: Content, say: (text: Localized) => string, config: LinkConfig): DocumentView;
}

/** A paragraph is too long to have its English beside it, so that goes below it. */
export function translated(
  language: Language,
  { ro, en }: Localized,
): { text: string; translation: string | false } {
  return { text: ro, translation: language === 'en' && en };
}
