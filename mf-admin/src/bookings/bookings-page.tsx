import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { ListPage } from '../lists/list-page';
import { FlagFilter, OrderRow } from '../orders/order-cells';

export function BookingsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  return (
    <ListPage<AdminServiceOrder>
      title={t('bookings.title')}
      path="/api/admin/service-orders"
      filters={['search', 'flag']}
      controls={
        <>
          <AddressSearch label={t('orders.search')} />
          <FlagFilter />
        </>
      }
      columns={[
        t('orders.number'),
        t('orders.customer'),
        texts.service,
        t('orders.status'),
        t('orders.total'),
      ]}
      row={(order) => (
        <OrderRow key={order.id} order={order}>
          {order.serviceName}
          <Hint>{order.phone}</Hint>
        </OrderRow>
      )}
      empty={<Empty icon="tool" title={t('orders.none')} text={t('bookings.noneText')} />}
    />
  );
}
