import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import styles from '../lists/rows.module.css';

/** What the shop paid for the order. It is no part of what the buyer owes. */
export function Costs({ orderId, sequence }: { orderId: string; sequence: number }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { data, error, refetch } = useRead(
    api('GET /admin/payments/:orderId/costs', { params: { orderId }, query: { limit: 200 } }),
    { follows: sequence, refetchInterval: 10_000 },
  );
  if (!data?.length) return <Failure error={error} onRetry={refetch} />;
  return (
    <>
      <h3>{t('costs.title')}</h3>
      <ul className={styles.rows}>
        {data.map(({ id, kind, amount, payee, reference, recordedAt }) => (
          <li key={id}>
            <div>
              <p>{[t(`costs.${kind}`), amount < 0 && t('costs.takenBack')].filter(Boolean).join(' · ')}</p>
              <Hint>
                {[formatDateTime(recordedAt, language), payee, reference].filter(Boolean).join(' · ')}
              </Hint>
            </div>
            <strong>{lei(amount).replace('-', '−')}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}
