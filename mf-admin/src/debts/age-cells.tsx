import type { AgedAmounts } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import type { ReactNode } from 'react';
import styles from './debts.module.css';
import { useText } from './texts';

export const AGE_COLUMNS = ['notDue', 'upTo30', 'upTo60', 'over60'] as const;

export function useColumns(): string[] {
  const t = useText();
  return [t('who'), ...AGE_COLUMNS.map((age) => t(`ages.${age}`)), t('total')];
}

/** A phone leaves out the ages that have nothing. */
export function AgeCells({ amounts }: { amounts: AgedAmounts }): ReactNode {
  const t = useText();
  return (
    <>
      {AGE_COLUMNS.map((age) =>
        amounts[age] === 0 ? (
          <td key={age} className={styles.nothing}>
            –
          </td>
        ) : (
          <td key={age} data-label={t(`ages.${age}`)}>
            <span className={age === 'notDue' ? undefined : styles.late}>{lei(amounts[age])}</span>
          </td>
        ),
      )}
      <td>{lei(amounts.total)}</td>
    </>
  );
}
