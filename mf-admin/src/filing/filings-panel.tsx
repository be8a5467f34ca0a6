import { Link, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Hint, Panel } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { usePage, useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { useMay } from '../session/use-session';
import { FilingRows } from './filing-row';
import { OlderDocuments } from './older-documents';

const PAGE_SIZE = 15;
const EVERY = { refetchInterval: 5000 };

/** The documents that the address asks for. Its search is a document's number, or an order's. */
export function FilingsPanel(): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  const orderId = /^\s*#?(\d{8})\s*$/.exec(address.get('search') ?? '')?.[1];
  const chosen = orderId
    ? `${listQuery(address, PAGE_SIZE, ['state'])}&orderId=${orderId}`
    : listQuery(address, PAGE_SIZE, ['state', 'search']);
  const query = usePage(api('GET /admin/invoices', { query: chosen }), {
    placeholderData: keepPreviousData,
    ...EVERY,
  });
  const tasks = useRead(api('GET /admin/filing-tasks'), EVERY).data;
  const mayConnect = useMay()('GET /admin/anaf/grant');
  const { rows, total = 0 } = query.data ?? {};

  return (
    <Panel title={t('filing.documents')}>
      {tasks && (
        <Hint>
          {t(`filing.how.${tasks.filing}`)}{' '}
          {mayConnect && tasks.filing !== 'automatic' && (
            <Link to="/admin/connections">{t('filing.connections')}</Link>
          )}
        </Hint>
      )}
      {tasks && (
        <OlderDocuments
          tasks={tasks}
          areListed={address.get('state') === 'older' && !address.get('search')}
        />
      )}
      <ReadState query={query} />
      {rows && (rows.length > 0 ? <FilingRows filings={rows} namesOrders /> : <p>{t('filing.none')}</p>)}
      <Pager total={total} pageSize={PAGE_SIZE} />
    </Panel>
  );
}
