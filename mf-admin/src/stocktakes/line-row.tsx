import type { StocktakeLine, ValuedStocktakeLine } from '@rigshop/contracts/catalog';
import { Button } from '@rigshop/ui/button';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Amount } from '../lists/figures';
import styles from './stocktake.module.css';
import { useStocktakeText } from './texts';

interface LineProps {
  line: StocktakeLine | ValuedStocktakeLine;
  /** Absent when counts can no longer change. */
  onType?: () => void;
}

function signed(units: number): string {
  return units > 0 ? `+${units}` : String(units).replace('-', '−');
}

export function LineRow({ line, onType }: LineProps): ReactNode {
  const t = useStocktakeText();
  const { name, sku, expected, counted, reserved, shortForOrders, recount, missingSerials } = line;
  const difference = counted === null ? null : counted - expected;
  const warning = recount
    ? t(`recount.${recount}`)
    : shortForOrders > 0 && t('short', { count: shortForOrders });
  return (
    <tr>
      <th scope="row">
        <strong>{name}</strong>
        <Hint>{[sku, reserved > 0 && t('reserved', { count: reserved })].filter(Boolean).join(' · ')}</Hint>
        {missingSerials.length > 0 && <Hint>{t('missing', { serials: missingSerials.join(', ') })}</Hint>}
        {warning && <p className={styles.warning}>{warning}</p>}
      </th>
      <td data-label={t('column.expected')}>{expected}</td>
      <td data-label={t('column.counted')}>
        <span className={styles.count}>
          {onType && (
            <Button look="small" aria-label={t('typeFor', { name })} onClick={onType}>
              {t('type')}
            </Button>
          )}
          {counted ?? '–'}
        </span>
      </td>
      <td>
        {difference === null ? '–' : signed(difference)}
        {!!difference && 'differenceValue' in line && (
          <Hint>
            <Amount of={line.differenceValue} />
          </Hint>
        )}
      </td>
    </tr>
  );
}
