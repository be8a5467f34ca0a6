import type { ToBuyRow } from '@rigshop/contracts/catalog';
import { Button } from '@rigshop/ui/button';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import styles from '../lists/rows.module.css';
import { Reasons } from './reasons';
import { useText } from './texts';

export function UnpaidPanel({
  rows,
  onAdd,
}: {
  rows: ToBuyRow[];
  onAdd: (productId: number) => void;
}): ReactNode {
  const t = useText();
  if (rows.length === 0) return null;
  return (
    <Panel title={t('unpaid.title')}>
      <Hint>{t('unpaid.text')}</Hint>
      <ul className={styles.rows}>
        {rows.map((row) => (
          <li key={row.productId}>
            <div>
              <strong>{row.name}</strong>
              <Reasons row={row} />
            </div>
            <Button
              look="small"
              icon="plus"
              aria-label={`${t('unpaid.buy')}: ${row.name}`}
              onClick={() => onAdd(row.productId)}
            >
              {t('unpaid.buy')}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
