import { useLanguage, useSettings } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import styles from './guarantee-notice.module.css';

const TEXTS = {
  ro: ['Drepturile tale: garanția legală', 'Notificarea UE privind garanția legală de minimum doi ani'],
  en: ['Your legal guarantee rights', 'The EU notice on the legal guarantee of at least two years'],
} as const;

/** The Commission's own artwork, which may stay folded until the first click. Nothing until the owner uploads it. */
export function GuaranteeNotice(): ReactNode {
  const url = useSettings().legal.guaranteeNoticeUrl;
  const [title, description] = TEXTS[useLanguage()];
  if (!url) return null;
  return (
    <details className={styles.notice}>
      <summary>{title}</summary>
      <a href={url} target="_blank" rel="noreferrer">
        <img src={url} alt={description} loading="lazy" />
      </a>
    </details>
  );
}
