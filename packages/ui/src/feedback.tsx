import type { ReactNode } from 'react';
import { Actions } from './button';
import { defineTexts } from './define-texts';
import styles from './feedback.module.css';
import { Icon, type IconName } from './icon';

const useText = defineTexts({ ro: { loading: 'Se încarcă' }, en: { loading: 'Loading' } });

export type Tone = 'neutral' | 'success' | 'info' | 'warning' | 'danger';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`${styles.badge} ${styles[tone]}`}>{children}</span>;
}

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`${styles.notice} ${styles[tone]}`} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon name={tone === 'success' ? 'check' : 'info'} />
      <div>{children}</div>
    </div>
  );
}

export function Loading(): ReactNode {
  return <output className={styles.loading} aria-label={useText()('loading')} />;
}

interface EmptyProps {
  icon: IconName;
  title: string;
  text: string;
  /** `h1` when this is all that the page has. */
  as?: 'h1' | 'h2';
  children?: ReactNode;
}

/** Says why there is nothing here, and what to do next. */
export function Empty({ icon, title, text, as: Heading = 'h2', children }: EmptyProps): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon name={icon} size={30} />
      </span>
      <Heading>{title}</Heading>
      <p>{text}</p>
      {children && <Actions>{children}</Actions>}
    </div>
  );
}
