import type { Language } from '@rigshop/contracts/wire';
import { useRevalidator, useSearchParams, useTranslation, useTranslations } from '@rigshop/shell-api';

import { useEffect, useEffectEvent, type ReactNode } from 'react';
import styles from './header.module.css';

const KEY = 'language';
const NAMES = { ro: 'Română', en: 'English' };

function storedLanguage(): Language | null {
  try {
    const stored = localStorage.getItem(KEY);
    return stored === 'ro' || stored === 'en' ? stored : null;
  } catch {
    return null;
  }
}

/** The cookie mirrors the stored choice, so that the server renders the next visit in it. */
function remember(language: Language): void {
  document.documentElement.lang = language;
  document.cookie = `${KEY}=${language}; path=/; max-age=31536000; samesite=lax`;
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The cookie alone will do where storage is forbidden.
  }
}

export function LanguageSwitch(): ReactNode {
  const { t } = useTranslation('shell');
  const { language: current, setLanguage } = useTranslations();
  const { revalidate } = useRevalidator();
  const [address, setAddress] = useSearchParams();
  const others = [...address].filter(([name]) => name !== 'lang');

  function choose(language: Language): void {
    remember(language);
    if (language === current) return;
    setLanguage(language);
    // Either way the page's data is loaded again, in the new language.
    if (address.has('lang')) setAddress(others, { replace: true, preventScrollReset: true });
    else void revalidate();
  }

  const restoreChoice = useEffectEvent(() => {
    const chosen = address.has('lang') ? current : storedLanguage();
    if (chosen) choose(chosen);
  });
  useEffect(() => restoreChoice(), []);

  return (
    <fieldset className={styles.languages} aria-label={t('nav.language')}>
      {(['ro', 'en'] as const).map((language) => (
        // A link, so that it also works with no script.
        <a
          key={language}
          href={`?${new URLSearchParams([...others, ['lang', language]]).toString()}`}
          hrefLang={language}
          title={NAMES[language]}
          aria-current={language === current}
          onClick={(event) => {
            event.preventDefault();
            choose(language);
          }}
        >
          {language.toUpperCase()}
        </a>
      ))}
    </fieldset>
  );
}
