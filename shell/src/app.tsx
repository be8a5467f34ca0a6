import { SiteOrigin } from '@rigshop/shell-api';
import type { i18n as I18n } from 'i18next';
import type { ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';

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
  return (
    <SiteOrigin value={origin}>
      <I18nextProvider i18n={i18n}>{children}</I18nextProvider>
    </SiteOrigin>
  );
}
