import type { Language } from '@rigshop/contracts/wire';
import { SiteOrigin, TranslationContext } from '@rigshop/shell-api';
import type { i18n as I18n } from 'i18next';
import { useMemo, useState, type ReactNode } from 'react';

/** What surrounds the router, on the server and in the browser alike. */
export function App({
  i18n,
  origin,
  children,
}: {
  i18n: I18n;
  origin: string;
  children: ReactNode;
}): ReactNode {
  const [language, setLanguage] = useState(i18n.language as Language);
  const translations = useMemo(() => ({ i18n, language, setLanguage }), [i18n, language]);
  return (
    <SiteOrigin value={origin}>
      <TranslationContext value={translations}>{children}</TranslationContext>
    </SiteOrigin>
  );
}
