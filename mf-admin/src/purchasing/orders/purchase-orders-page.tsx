import type { ListedPurchaseOrder } from '@rigshop/contracts/catalog';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../../lists/list-page';
import { inCurrency } from '../../received/amounts';
import { StateBadge } from './state-badge';
import { useText } from './texts';

function OrderRow({ order }: { order: ListedPurchaseOrder }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, number, supplierName, state, createdAt, expectedOn, outstanding, units, total, currency } =
    order;
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/purchase-orders/${id}`}>{`${number} · ${supplierName}`}</Link>
        <Hint>{formatDate(createdAt, language)}</Hint>
      </th>
      <td>
        <StateBadge order={order} />
      </td>
      <td>
        {state === 'open' && (
          <>
            {formatDate(expectedOn, language)}
            <Hint>{t('left', { outstanding, units })}</Hint>
          </>
        )}
      </td>
      <td>{total === null ? <Hint>{t('unknown')}</Hint> : inCurrency(total, currency)}</td>
    </tr>
  );
}

export default function PurchaseOrdersPage(): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  return (
    <ListPage
      title={admin('frame.purchaseOrders')}
      toCall={(query) => api('GET /admin/purchase-orders', { query })}
      filters={['search', 'state', 'supplierId']}
      controls={
        <>
          <AddressSearch label={t('search')} />
          <AddressFilter name="state" label={t('state')} any={t('anyState')} options={t('states')} />
        </>
      }
      action={
        <ButtonLink icon="plus" to="/admin/to-buy">
          {admin('frame.toBuy')}
        </ButtonLink>
      }
      columns={[t('order'), t('state'), t('expected'), t('total')]}
      row={(order) => <OrderRow key={order.id} order={order} />}
      empty={<Empty icon="truck" title={t('none')} text={t('noneText')} />}
    />
  );
}
