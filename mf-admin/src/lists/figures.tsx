import { lei } from '@rigshop/money';
import { defineTexts } from '@rigshop/ui/define-texts';
import type { ReactNode } from 'react';
import styles from './figures.module.css';

const useText = defineTexts({ en: { unknown: 'Unknown' }, ro: { unknown: 'Necunoscut' } });

/** In RON. Null is a cost that is not known, which is never shown as zero. */
export function Amount({ of }: { of: number | null }): ReactNode {
  const t = useText();
  if (of === null) return <span className={styles.unknown}>{t('unknown')}</span>;
  return <span className={of < 0 ? styles.loss : undefined}>{lei(of).replace('-', '−')}</span>;
}

/** A report's totals. */
export function Tiles({ tiles }: { tiles: [label: string, figure: ReactNode, note?: string][] }): ReactNode {
  return (
    <dl className={styles.tiles}>
      {tiles.map(([label, figure, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {figure}
            {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Around a list whose columns, after the first, are figures. Those in the middle take a `data-label`. */
export function FigureTable({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.figureTable}>{children}</div>;
}
