import { useSettings, useTranslation } from '@rigshop/shell-api';
import { Icon, type IconName } from '@rigshop/ui/icon';
import { Stack } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import styles from './blocks.module.css';
import { QrCode } from './qr-code';

export function Section({
  id,
  title,
  action,
  children,
}: {
  id?: string;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section id={id} className={styles.section}>
      <div className={styles.sectionHead}>
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export type Tile = [icon: IconName, title: string, text: ReactNode];

/** Short points side by side, in alternating green and blue. */
export function Tiles({ tiles, boxed = false }: { tiles: Tile[]; boxed?: boolean }): ReactNode {
  return (
    <ul className={styles.tiles} data-boxed={boxed}>
      {tiles.map(([icon, title, text]) => (
        <li key={title}>
          <Icon name={icon} size={26} />
          <strong>{title}</strong>
          <div>{text}</div>
        </li>
      ))}
    </ul>
  );
}

export function Checklist({ items }: { items: string[] }): ReactNode {
  return (
    <ul className={styles.checklist}>
      {items.map((item) => (
        <li key={item}>
          <Icon name="check" size={16} />
          {item}
        </li>
      ))}
    </ul>
  );
}

/** Two halves, or one above the other on a phone. */
export function Split({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.split}>{children}</div>;
}

/** Native disclosures that share a name, so that opening one closes the others with no script. */
export function Questions({ questions }: { questions: [question: string, answer: string][] }): ReactNode {
  return (
    <div className={styles.questions}>
      {questions.map(([question, answer]) => (
        <details key={question} name="questions">
          <summary>
            {question}
            <Icon name="plus" />
          </summary>
          <p>{answer}</p>
        </details>
      ))}
    </div>
  );
}

export function Photos(): ReactNode {
  const { t } = useTranslation('storefront');
  return (
    <div className={styles.photos}>
      {useSettings().about.photos.map((src, position) => (
        <img
          key={src}
          src={src}
          alt={t('photo', { number: position + 1 })}
          width={800}
          height={600}
          loading="lazy"
        />
      ))}
    </div>
  );
}

/** A card whose QR code leads where its button does. */
export function QrCard({
  title,
  text,
  target,
  children,
}: {
  title: string;
  text: string;
  target: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.qrCard}>
      <Stack>
        <h2>{title}</h2>
        <p>{text}</p>
        {children}
      </Stack>
      <QrCode name={title} target={target} />
    </section>
  );
}
