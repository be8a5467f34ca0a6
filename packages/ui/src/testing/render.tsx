import type { Language } from '@rigshop/contracts/wire';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { SiteOrigin, TranslationContext, type Remote, type Texts } from '@rigshop/shell-api';
import { QueryClientProvider } from '@tanstack/react-query';
import { configure, render } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { createInstance } from 'i18next';
import type { ReactNode } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { queries } from '../queries';

// The default, one second, would make each wait a test of the machine's speed.
configure({ asyncUtilTimeout: 20_000 });

interface Surroundings {
  /** A remote's own, by its name. */
  texts?: Partial<Record<keyof Texts, Remote['texts']>>;
  language?: Language;
  at?: string;
}

/** Shows a component as the shell would: at an address, with the real texts and a shop's settings. */
export function renderInShell(
  element: ReactNode,
  { texts = {}, language = 'en', at = '/' }: Surroundings = {},
): { user: UserEvent; address: () => string } {
  const i18n = createInstance();
  void i18n.init({ lng: language, resources: {}, initAsync: false, interpolation: { escapeValue: false } });
  for (const [name, own] of Object.entries(texts)) i18n.addResourceBundle(language, name, own[language]);
  const router = createMemoryRouter([{ id: 'shell', path: '*', loader: () => sampleSettings, element }], {
    initialEntries: [at],
    hydrationData: { loaderData: { shell: sampleSettings } },
  });
  render(
    <SiteOrigin value="https://shop.example">
      <TranslationContext value={{ i18n, language, setLanguage() {} }}>
        <QueryClientProvider client={queries}>
          <RouterProvider router={router} />
        </QueryClientProvider>
      </TranslationContext>
    </SiteOrigin>,
  );
  return {
    user: userEvent.setup(),
    address: () => router.state.location.pathname + router.state.location.search,
  };
}
