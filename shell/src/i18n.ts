import type { Language } from '@rigshop/contracts/wire';
import type { Remote } from '@rigshop/shell-api';
import { createInstance, type i18n as I18n } from 'i18next';
import { texts } from './texts';

export function addTexts(i18n: I18n, namespace: string, byLanguage: Remote['texts']): void {
  for (const [language, resources] of Object.entries(byLanguage))
    i18n.addResourceBundle(language, namespace, resources);
}

/** Each server render has an instance of its own, so two visitors' languages never mix. */
export function createI18n(language: Language): I18n {
  const i18n = createInstance();
  // React escapes what it renders.
  void i18n.init({
    lng: language,
    fallbackLng: 'en',
    resources: {},
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  addTexts(i18n, 'shell', texts);
  return i18n;
}
