import { useSettings } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

export function Title({ children }: { children: string }): ReactNode {
  return <title>{`${children} · ${useSettings().shop.name}`}</title>;
}

export function Container({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.container}>{children}</div>;
}

interface PageProps {
  title: string;
  lead?: ReactNode;
  above?: ReactNode;
  /** The document's title and tags, when the heading alone will not do. */
  head?: ReactNode;
  size?: 'wide' | 'narrow' | 'form' | 'dense';
  children: ReactNode;
}

/** A page with its heading, which is also the document's title. */
export function Page({
  title,
  lead,
  above,
  size = 'wide',
  head = <Title>{title}</Title>,
  children,
}: PageProps): ReactNode {
  return (
    <div className={`${styles.container} ${styles.page}`} data-size={size}>
      {head}
      <div className={styles.heading}>
        {above}
        <h1>{title}</h1>
        {lead && <div className={styles.lead}>{lead}</div>}
      </div>
      {children}
    </div>
  );
}

export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

/** A main column with a narrower one beside it, or below it on a phone. */
export function Columns({ children, aside }: { children: ReactNode; aside: ReactNode }): ReactNode {
  return (
    <div className={styles.columns}>
      <Stack>{children}</Stack>
      <div className={`${styles.stack} ${styles.aside}`}>{aside}</div>
    </div>
  );
}

export function Panel({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.panel} aria-label={title}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Running text, with the line breaks that its author typed. */
export function Prose({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.prose}>{children}</p>;
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

/** Labelled values. One that is empty is left out, and a total comes last and large. */
export function Facts({
  rows,
  total,
}: {
  rows: [label: string, value: ReactNode][];
  total?: [label: string, value: ReactNode];
}): ReactNode {
  const shown = [...rows.filter(([, value]) => Boolean(value)), ...(total ? [total] : [])];
  return (
    <dl className={styles.facts}>
      {shown.map((row, position) => (
        <div key={position} className={row === total ? styles.total : undefined}>
          <dt>{row[0]}</dt>
          <dd>{row[1]}</dd>
        </div>
      ))}
    </dl>
  );
}
