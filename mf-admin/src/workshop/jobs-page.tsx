import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { useJobTexts } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { FlagFilter, OrderRow, TaskFilter } from '../orders/order-cells';

export function JobsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  const states = Object.entries(useJobTexts().state);
  return (
    <ListPage<AdminServiceOrder>
      title={t('workshop.tabs.jobs')}
      path="/api/admin/service-orders"
      filters={['search', 'task', 'status', 'flag']}
      controls={
        <>
          <AddressSearch label={t('orders.search')} />
          <TaskFilter tasks={['call_back', 'work_on', 'settle_claim']} />
          <AddressFilter
            name="status"
            label={t('status')}
            options={[['', t('orders.anyStatus')], ['open', t('workshop.open')], ...states]}
          />
          <FlagFilter />
        </>
      }
      columns={[t('workshop.job'), t('orders.customer'), texts.service, t('status'), t('orders.total')]}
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
