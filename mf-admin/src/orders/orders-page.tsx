import type { OrderTask, PaymentMethod } from '@rigshop/contracts/orders';
import { ONLINE_METHOD_NAMES } from '@rigshop/contracts/payment-providers';
import { useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Hint } from '@rigshop/ui/layout';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { AddressDay, AddressFilter, ListPage, MoreFilters } from '../lists/list-page';
import { BulkBar, ListTools } from './bulk-bar';
import { FlagFilter, OrderRow, TaskFilter } from './order-cells';
import { useSelection } from './use-selection';

const TASKS: OrderTask[] = [
  'confirm_payment',
  'decide_money',
  'with_courier',
  'confirm_order',
  'ship',
  'prepare',
  'await_goods',
  'fix_address',
  'fix_awb',
  'parcel_failed',
  'parcel_in_locker',
  'parcel_returning',
  'parcel_silent',
];
const METHODS: PaymentMethod[] = ['banktransfer', 'cash', ...ONLINE_METHOD_NAMES];
const FOLDED = ['paymentMethod', 'deliveryMethod', 'from', 'to'];
const FILTERS = ['search', 'task', 'status', 'flag', ...FOLDED];

function Filters(): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  return (
    <>
      <AddressSearch label={t('orders.search')} />
      <TaskFilter tasks={TASKS} />
      <AddressFilter
        name="status"
        label={t('status')}
        any={t('orders.anyStatus')}
        options={orderText('status')}
      />
      <FlagFilter />
      <MoreFilters names={FOLDED}>
        <AddressDay name="from" label={t('from')} />
        <AddressDay name="to" label={t('until')} />
        <AddressFilter
          name="paymentMethod"
          label={orderText('paymentMethod')}
          any={t('orders.anyMethod')}
          options={METHODS.map((each) => [each, orderText(`method.${each}`)])}
        />
        <AddressFilter
          name="deliveryMethod"
          label={orderText('delivery')}
          any={t('orders.anyDelivery')}
          options={orderText('handover')}
        />
      </MoreFilters>
    </>
  );
}

export function OrdersPage(): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const [address] = useSearchParams();
  const chosen = [...address].filter(([name, value]) => value && FILTERS.includes(name));
  // Jobs have their own list. They come here only for someone who is looking for something.
  const kind = chosen.some(([name]) => ['search', 'task', 'flag'].includes(name)) ? 'any' : 'product';
  const selection = useSelection(new URLSearchParams(chosen).toString());

  return (
    <ListPage
      title={t('orders.title')}
      toCall={(query) => api('GET /admin/orders', { query: `${query}&kind=${kind}` })}
      filters={FILTERS}
      controls={<Filters />}
      above={(page) => (
        <ListTools page={page} selection={selection} query={new URLSearchParams([...chosen, ['kind', kind]])}>
          <ButtonLink look="small" to="/admin/orders/new">
            <Icon name="plus" size={16} />
            {t('newOrder.open')}
          </ButtonLink>
        </ListTools>
      )}
      below={({ rows }) => <BulkBar selection={selection} shown={rows} />}
      columns={[t('orders.number'), t('orders.customer'), t('orders.method'), t('status'), t('orders.total')]}
      brief
      row={(order) => (
        <OrderRow key={order.id} order={order} selection={selection}>
          {order.kind === 'service' ? orderText('service') : paymentMethodName(orderText, order)}
          <Hint>
            {order.kind === 'product' &&
              ([order.courier, order.trackingNumber].filter(Boolean).join(' ') ||
                orderText(`handover.${order.express ? 'express' : order.deliveryMethod}`))}
          </Hint>
        </OrderRow>
      )}
      empty={
        <Empty
          icon="box"
          title={t('orders.none')}
          text={t(chosen.length > 0 ? 'orders.noMatchText' : 'orders.noneText')}
        >
          {chosen.length > 0 && (
            <ButtonLink look="secondary" to="/admin/orders">
              {t('orders.showAll')}
            </ButtonLink>
          )}
        </Empty>
      }
    />
  );
}
