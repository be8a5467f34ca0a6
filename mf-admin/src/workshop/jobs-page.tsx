import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { useJobText } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { FlagFilter, OrderRow, TaskFilter } from '../orders/order-cells';

export function JobsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const states = { open: t('workshop.open'), ...useJobText()('state') };
  return (
    <ListPage
      title={t('workshop.tabs.jobs')}
      toCall={(query) => api('GET /admin/service-orders', { query })}
      filters={['search', 'task', 'status', 'flag']}
      controls={
        <>
          <AddressSearch label={t('orders.search')} />
          <TaskFilter tasks={['call_back', 'work_on', 'settle_claim']} />
          <AddressFilter name="status" label={t('status')} any={t('orders.anyStatus')} options={states} />
          <FlagFilter />
        </>
      }
      columns={[
        t('workshop.job'),
        t('orders.customer'),
        orderText('service'),
        t('status'),
        t('orders.total'),
      ]}
      row={(job) => (
        <OrderRow key={job.id} order={job}>
          {job.claim?.itemName ?? job.serviceName}
          <Hint>{job.phone}</Hint>
        </OrderRow>
      )}
      empty={<Empty icon="tool" title={t('workshop.none')} text={t('workshop.noneText')} />}
    />
  );
}
