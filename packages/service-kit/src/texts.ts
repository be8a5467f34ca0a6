import type { Entries, Romanian, Values } from '@rigshop/contracts/texts';
import type { Language, Localized } from '@rigshop/contracts/wire';
import { createInstance } from 'i18next';

interface Resources {
  [key: string]: string | Resources;
}

interface Entry {
  key: string;
  takes: string;
}

export type Translate<Text extends Entry, Result = string> = <Key extends Text['key']>(
  key: Key,
  ...values: Values<Extract<Text, { key: Key }>['takes']>
) => Result;

interface Texts<Text extends Entry> {
  (language: Language): Translate<Text>;
  both: Translate<Text, Localized>;
}

/**
 * Gives a `t` for each language from i18next resources. The compiler checks keys and values, and that Romanian
 * lacks no key; resources that are declared apart need `as const` for that.
 *
 * A value comes out exactly as it went in: it is never read as an option, a `{{placeholder}}` or a `$t(key)`.
 * Nor is it escaped, which is left to the template that knows the format.
 */
export function defineTexts<
  const En extends Resources,
  const Ro extends Resources & Romanian<En>,
>(resources: { en: En; ro: Ro }): Texts<Extract<Entries<En>, { gives: string }>> {
  const i18n = createInstance();
  void i18n.init({
    resources: { en: { translation: resources.en }, ro: { translation: resources.ro } },
    initAsync: false,
    fallbackLng: false,
    nsSeparator: false,
    interpolation: { escapeValue: false, skipOnVariables: true },
    parseMissingKeyHandler: (key) => {
      throw new Error(`There is no text for ${key}`);
    },
  });
  // The front ends declare i18next's global key types, which know nothing of a server's texts.
  const translate = i18n.t as unknown as (key: string, options: object) => string;
  const inLanguage =
    (lng: Language) =>
    (key: string, values: { count?: unknown } = {}): string =>
      translate(key, { lng, replace: values, count: values.count, nest: false });
  const both = (key: string, values?: object): Localized => localize((lng) => inLanguage(lng)(key, values));
  return Object.assign(inLanguage, { both });
}

export function localize(write: (language: Language) => string): Localized {
  return { ro: write('ro'), en: write('en') };
}
