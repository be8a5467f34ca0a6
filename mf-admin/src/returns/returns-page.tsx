import type { AdminReturn } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/order-rules';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { ReturnBadge, returnedGoods, useReturnStates } from '@rigshop/ui/order-return';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { Deadline } from './deadline';

function ReturnRow({ view }: { view: AdminReturn }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/orders/${view.orderId}`}>#{view.orderId}</Link>
        <Hint>{formatDateTime(view.requestedAt, language)}</Hint>
      </th>
      <td>
        {view.fullName}
        <Hint>{returnedGoods(view)}</Hint>
      </td>
      <td>{t(`returns.basis.${view.basis}`)}</td>
      <td>
        <ReturnBadge state={view.state} />
      </td>
      <td>
        {isOpenReturn(view) && (
          <>
            <Deadline daysLeft={view.daysLeft} />
            <Hint>{formatDate(view.refundBy, language)}</Hint>
          </>
        )}
      </td>
    </tr>
  );
}

export function ReturnsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const states = { open: t('returns.open'), ...useReturnStates() };
  return (
    <ListPage
      title={t('returns.title')}
      toCall={(query) => api('GET /admin/returns', { query })}
      filters={['state']}
      controls={
        <AddressFilter name="state" label={t('status')} any={t('orders.anyStatus')} options={states} />
      }
      columns={[
        t('orders.number'),
        t('orders.customer'),
        t('returns.period'),
        t('status'),
        t('returns.deadline'),
      ]}
      brief
      row={(view) => <ReturnRow key={view.id} view={view} />}
      empty={<Empty icon="return" title={t('returns.none')} text={t('returns.noneText')} />}
    />
  );
}
