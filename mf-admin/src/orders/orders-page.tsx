import type { AdminOrder } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import {
  Form,
  getPage,
  Link,
  useLanguage,
  useSearchParams,
  useSubmit,
  useTranslation,
} from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Empty, Loading } from '@rigshop/ui/feedback';
import { AddressSearch, Select } from '@rigshop/ui/fields';
import { Hint, Page } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import { OrderStates } from '@rigshop/ui/order';
import { paymentMethodName, useOrderTexts } from '@rigshop/ui/order-texts';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './orders-page.module.css';

const PAGE_SIZE = 25;
const STATUSES = ['pending', 'completed', 'shipped', 'delivered', 'cancelled'] as const;

function Filters(): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  const [address] = useSearchParams();
  const submit = useSubmit();

  return (
    <Form className={styles.filters}>
      <AddressSearch label={t('orders.search')} />
      <Select
        label={t('orders.status')}
        name="status"
        value={address.get('status') ?? ''}
        onChange={({ target }) => void submit(target.form)}
      >
        <option value="">{t('orders.anyStatus')}</option>
        {STATUSES.map((status) => (
          <option key={status} value={status}>
            {texts.status[status]}
          </option>
        ))}
      </Select>
    </Form>
  );
}

function OrderRow({ order }: { order: AdminOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/orders/${order.id}`}>#{order.id}</Link>
        <Hint>{formatDateTime(order.createdAt, useLanguage())}</Hint>
      </th>
      <td>
        {order.fullName}
        <Hint>{order.email}</Hint>
      </td>
      <td>
        {paymentMethodName(texts, order)}
        <Hint>{texts.handover[order.deliveryMethod]}</Hint>
      </td>
      <td>
        <OrderStates order={order} />{' '}
        {order.flags.length > 0 && <Badge tone="danger">{t('orders.attention')}</Badge>}
      </td>
      <td>{lei(order.total)}</td>
    </tr>
  );
}

export function OrdersPage(): ReactNode {
  const { t } = useTranslation('admin');
  const query = listQuery(useSearchParams()[0], PAGE_SIZE, ['search', 'status']);
  const { data, error, refetch } = useQuery({
    queryKey: ['orders', query],
    queryFn: () => getPage<AdminOrder>(`/api/admin/orders?${query}`),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });

  return (
    <Page title={t('orders.title')} size="dense">
      <Filters />
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data?.rows.length === 0 && <Empty icon="box" title={t('orders.none')} text={t('orders.noneText')} />}
      {!!data?.rows.length && (
        <table className={styles.table}>
          <thead>
            <tr>
              {(['number', 'customer', 'method', 'status', 'total'] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`orders.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {data.rows.map((order) => (
              <OrderRow key={order.id} order={order} />
            ))}
          </tbody>
        </table>
      )}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
    </Page>
  );
}
