import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { usePage } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import styles from './shipping.module.css';

const PAGE_SIZE = 200;

/** It is not asked for again by itself, so that rows do not move under someone who is ticking them. */
export function PickListPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const query = usePage(
    api('GET /admin/pick-list', { query: listQuery(useSearchParams()[0], PAGE_SIZE, []) }),
    {
      refetchOnWindowFocus: false,
    },
  );
  const { rows, total = 0 } = query.data ?? {};
  const title = t('shipping.pickList.title');
  return (
    <Page title={title} size="dense" lead={t('shipping.pickList.lead')}>
      <ReadState query={query} />
      {rows?.length === 0 && <Empty icon="box" title={t('shipping.none')} text={t('shipping.noneText')} />}
      {!!rows?.length && (
        <>
          <Actions>
            <Button look="secondary" onClick={() => window.print()}>
              {t('shipping.pickList.print')}
            </Button>
          </Actions>
          <div className={styles.sheet}>
            <Panel title={formatDateTime(new Date(query.dataUpdatedAt).toISOString(), language)}>
              <ul className={styles.picks}>
                {rows.map(({ productId, sku, name, quantity, orders }) => (
                  <li key={productId}>
                    <input type="checkbox" aria-label={name} />
                    <strong>{quantity} ×</strong>
                    <div>
                      {name}
                      <Hint>
                        {sku && `${sku} · `}
                        {orders.map((id) => (
                          <Link key={id} to={`/admin/orders/${id}`}>
                            #{id}
                          </Link>
                        ))}
                      </Hint>
                    </div>
                  </li>
                ))}
              </ul>
            </Panel>
          </div>
        </>
      )}
      <Pager total={total} pageSize={PAGE_SIZE} />
    </Page>
  );
}
