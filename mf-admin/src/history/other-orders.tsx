import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Hint, Panel } from '@rigshop/ui/layout';
import { usePage } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import styles from '../lists/rows.module.css';
import { StatesOf } from '../orders/order-cells';

const FIRST_SHOWN = 5;
const MOST_SHOWN = 200;

/** Nothing, for a customer's first order. */
export function OtherOrders({ orderId }: { orderId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const call = api('GET /admin/orders/:orderId/related', { params: { orderId }, query: { limit } });
  const { data, error, refetch } = usePage(call, { placeholderData: keepPreviousData });
  if (!data?.total && !error) return null;
  return (
    <Panel title={t('timeline.others')}>
      <Failure error={error} onRetry={refetch} />
      <ul className={styles.rows}>
        {data?.rows.map((other) => (
          <li key={other.id}>
            <div>
              <Link to={`/admin/orders/${other.id}`}>{t(`order.title.${other.kind}`, { id: other.id })}</Link>
              <Hint>{`${formatDate(other.createdAt, language)} · ${lei(other.total)}`}</Hint>
            </div>
            <StatesOf order={other} />
          </li>
        ))}
      </ul>
      {data && data.total > limit && limit < MOST_SHOWN && (
        <Button look="small" onClick={() => setLimit(MOST_SHOWN)}>
          {t('timeline.showAll', { entries: data.total })}
        </Button>
      )}
    </Panel>
  );
}
