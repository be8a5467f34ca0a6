import { api } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ListPage } from '../lists/list-page';
import { AwaitedDelivery } from './awaited-rows';
import { BackToReceipts } from './receipts-frame';
import { useText } from './texts';

export default function AwaitedDeliveriesPage(): ReactNode {
  const t = useText();
  return (
    <ListPage
      title={t('orders.title')}
      toCall={(query) => api('GET /admin/awaited-deliveries', { query })}
      filters={['search']}
      intro={<BackToReceipts />}
      controls={<AddressSearch label={t('searchAwaited')} />}
      row={(order) => (
        <Panel key={order.id}>
          <AwaitedDelivery order={order} />
        </Panel>
      )}
      empty={<Empty icon="truck" title={t('nothingFound')} text={t('orders.none')} />}
    />
  );
}
