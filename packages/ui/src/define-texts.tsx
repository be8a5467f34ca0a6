import type { Entries, Romanian, Translate } from '@rigshop/contracts/texts';
import { useTranslations } from '@rigshop/shell-api';

/**
 * Gives a hook that answers with a typed `t`. The texts join the shell's i18next when they are first read, so they
 * load with the code that shows them. Declare them `as const`, and the compiler checks each key's values too.
 */
export function defineTexts<const English extends object>(resources: {
  en: English;
  ro: Romanian<NoInfer<English>>;
}): () => Translate<Entries<English>> {
  // Each front end has its own copy of this package, perhaps of another release, so no fixed name is safe.
  const ns = String(Math.random()).slice(2);
  return function useText() {
    const { i18n, language: lng } = useTranslations();
    if (!i18n.hasResourceBundle(lng, ns)) i18n.addResourceBundle(lng, ns, resources[lng]);
    const translate = i18n.t as unknown as (key: string, options: object) => never;
    return (key: string, replace: { count?: unknown } = {}) =>
      translate(key, { lng, ns, replace, count: replace.count, returnObjects: true, nest: false });
  };
}
