import type { Period } from '@rigshop/contracts/payments';
import { Link } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Amount } from '../lists/figures';
import { ReadState } from '../lists/read-state';
import rows from '../lists/rows.module.css';
import styles from '../today/today.module.css';
import { useMarginNote } from './margin-note';
import { useProfitText } from './texts';

export function ProfitFigure({ period }: { period: Period }): ReactNode {
  const t = useProfitText();
  const noteOf = useMarginNote();
  const query = useRead(api('GET /admin/margin-totals', { query: period }), {
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });
  return (
    <Panel title={t('figure')}>
      <ReadState query={query} />
      {query.data && (
        <div className={rows.spread}>
          <div>
            <p className={styles.figure}>
              <Amount of={query.data.margin} />
            </p>
            <Hint>{noteOf(query.data)}</Hint>
          </div>
          <Link to={`/admin/profit?from=${period.from}&to=${period.to}`}>{t('report')}</Link>
        </div>
      )}
    </Panel>
  );
}
