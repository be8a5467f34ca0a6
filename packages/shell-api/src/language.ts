import type { Language } from '@rigshop/contracts/wire';
import type { i18n as I18n, TFunction } from 'i18next';
import { createContext, use } from 'react';
import type { Texts } from './remote';

interface Translations {
  i18n: I18n;
  language: Language;
  setLanguage: (language: Language) => void;
}

/**
 * One context, where react-i18next gives every component a subscription and a copy of the instance.
 * A list of products has over a hundred such components, and that was most of its hydration.
 */
export const TranslationContext = createContext<Translations | null>(null);

export function useTranslations(): Translations {
  const translations = use(TranslationContext);
  if (!translations) throw new Error('Texts can only be read inside the shell');
  return translations;
}

export function useLanguage(): Language {
  return useTranslations().language;
}

export function useTranslation<Namespace extends keyof Texts>(
  namespace: Namespace,
): { t: TFunction<Namespace> } {
  const { i18n, language } = useTranslations();
  return { t: i18n.getFixedT(language, namespace) };
}
