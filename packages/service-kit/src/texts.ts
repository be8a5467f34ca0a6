import type { Language, Localized } from '@rigshop/contracts/wire';
import { createInstance } from 'i18next';

interface Resources {
  [key: string]: string | Resources;
}

/** Every English key, and Romanian's third plural form: `1 zi`, `2 zile` (few), `20 de zile`. */
type Romanian<English> = {
  [
    Key in keyof English as Key extends `${infer Stem}_other` ? Key | `${Stem}_few` : Key
  ]: English[Key] extends string ? string : Romanian<English[Key]>;
};

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** Each text's dotted key, with the values that it takes. */
type Entries<Tree, Path extends string = ''> = {
  [Key in keyof Tree & string]: Tree[Key] extends string
    ? Key extends `${infer Stem}_${'one' | 'few' | 'other'}`
      ? { key: `${Path}${Stem}`; takes: 'count' | Placeholders<Tree[Key]> }
      : { key: `${Path}${Key}`; takes: Placeholders<Tree[Key]> }
    : Entries<Tree[Key], `${Path}${Key}.`>;
}[keyof Tree & string];

type Values<Name extends string> = [Name] extends [never]
  ? [values?: object]
  : [values: { [Each in Name]: Each extends 'count' ? number : string | number }];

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
>(resources: { en: En; ro: Ro }): Texts<Entries<En> | Entries<Ro>> {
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
