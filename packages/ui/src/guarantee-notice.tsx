import { useSettings } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { defineTexts } from './define-texts';
import styles from './guarantee-notice.module.css';

const useText = defineTexts({
  ro: {
    title: 'Drepturile tale: garanția legală',
    picture: 'Notificarea UE privind garanția legală de minimum doi ani',
  },
  en: {
    title: 'Your legal guarantee rights',
    picture: 'The EU notice on the legal guarantee of at least two years',
  },
});

/** The Commission's own artwork, which may stay folded until the first click. Nothing until the owner uploads it. */
export function GuaranteeNotice(): ReactNode {
  const url = useSettings().legal.guaranteeNoticeUrl;
  const t = useText();
  if (!url) return null;
  return (
    <details className={styles.notice}>
      <summary>{t('title')}</summary>
      <a href={url} target="_blank" rel="noreferrer">
        <img src={url} alt={t('picture')} loading="lazy" />
      </a>
    </details>
  );
}
