import type { AdminOrder } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { paymentMethodName, useOrderTexts } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { FlagFilter, OrderRow } from './order-cells';

export function OrdersPage(): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  return (
    <ListPage<AdminOrder>
      title={t('orders.title')}
      path="/api/admin/orders"
      filters={['search', 'status', 'flag']}
      controls={
        <>
          <AddressSearch label={t('orders.search')} />
          <AddressFilter
            name="status"
            label={t('orders.status')}
            options={[['', t('orders.anyStatus')], ...Object.entries(texts.status)]}
          />
          <FlagFilter />
        </>
      }
      columns={(['number', 'customer', 'method', 'status', 'total'] as const).map((column) =>
        t(`orders.${column}`),
      )}
      brief
      row={(order) => (
        <OrderRow key={order.id} order={order}>
          {paymentMethodName(texts, order)}
          <Hint>{texts.handover[order.deliveryMethod]}</Hint>
        </OrderRow>
      )}
      empty={<Empty icon="box" title={t('orders.none')} text={t('orders.noneText')} />}
    />
  );
}
