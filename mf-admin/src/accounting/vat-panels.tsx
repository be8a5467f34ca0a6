import type { Journal } from '@rigshop/contracts/documents';
import { formatAmount, lei, toBani } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import styles from './accounting.module.css';

const AMOUNTS = ['net', 'vat', 'total'] as const;

function VatTable({ side, journal }: { side: 'sales' | 'purchases'; journal: Journal }): ReactNode {
  const { t } = useTranslation('admin');
  if (journal.documents === 0) return <Hint>{t(`books.${side}.none`)}</Hint>;
  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t('books.columns.rate')}</th>
            {AMOUNTS.map((amount) => (
              <th key={amount} scope="col">
                {t(`books.columns.${amount}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {journal.rows.map((row) => {
            const name = [
              row.rate !== null && `${row.rate}%`,
              row.treatment !== 'taxed' && t(`books.treatments.${row.treatment}`),
              row.currency !== 'RON' && row.currency,
            ]
              .filter(Boolean)
              .join(' · ');
            return (
              <tr key={name}>
                <th scope="row">{name}</th>
                {AMOUNTS.map((amount) => (
                  <td key={amount}>{formatAmount(toBani(row[amount]))}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <Facts
        rows={[[t('books.documents'), journal.documents]]}
        total={[t(`books.${side}.vat`), lei(journal.vat)]}
      />
      <Hint>{t(`books.${side}.hint`)}</Hint>
    </>
  );
}

export function VatPanels({ month }: { month: string }): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/accounting/:month/vat', { params: { month } }));
  const { data } = query;
  if (!data) return <ReadState query={query} />;
  return (['sales', 'purchases'] as const).map((side) => (
    <Panel key={side} title={t(`books.${side}.title`)}>
      <VatTable side={side} journal={data[side]} />
    </Panel>
  ));
}
