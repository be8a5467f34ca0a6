import type { AdminOrder } from '@rigshop/contracts/orders';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api, readPage } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Empty } from '@rigshop/ui/feedback';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PagedRows } from '../lists/paged-rows';
import { CourierPanels } from './courier-panels';
import { ManyAwbsDialog } from './many-awbs';
import { OrderScan } from './order-scan';
import { useCouriers } from './use-couriers';

function QueueRow({ order }: { order: AdminOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const { id, fullName, locker, shippingAddress, flags } = order;
  return (
    <li>
      <div>
        <Link to={`/admin/orders/${id}`}>#{id}</Link> · {fullName}{' '}
        {order.express && <Badge tone="info">{orderText('handover.express')}</Badge>}
        {order.partlyShipped && <Badge tone="info">{orderText('partlyShipped')}</Badge>}
        {flags.map((flag) => (
          <Badge key={flag} tone="danger">
            {t(`flag.${flag}`)}
          </Badge>
        ))}
        <Hint>{[locker?.name ?? shippingAddress, paymentMethodName(orderText, order)].join(' · ')}</Hint>
      </div>
      <ButtonLink look="small" to={`/admin/packing/${id}`} aria-label={`${t('shipping.pack')} #${id}`}>
        {t('shipping.pack')}
      </ButtonLink>
    </li>
  );
}

/** The day's work: the orders that can leave, and what waits for each courier. */
export function PackingPage(): ReactNode {
  const { t } = useTranslation('admin');
  const couriers = useCouriers();
  const all = useMutation({
    mutationFn: () => readPage(api('GET /admin/orders', { query: { task: 'ship', limit: 200 } })),
  });

  const buttons = (
    <Actions>
      <ButtonLink look="small" to="/admin/packing/pick-list">
        {t('shipping.pickList.title')}
      </ButtonLink>
      {couriers.length > 0 && (
        <Button look="small" icon="truck" disabled={all.isPending} onClick={() => all.mutate()}>
          {t('shipping.many.all')}
        </Button>
      )}
    </Actions>
  );
  return (
    <Page title={t('shipping.packing')} size="dense">
      <Columns aside={<CourierPanels />}>
        <Panel title={t('today.task.ship')}>
          <OrderScan />
          <Failure error={all.error} />
          <PagedRows
            toCall={(query) => api('GET /admin/orders', { query: `${query}&task=ship` })}
            everyMs={10_000}
            above={buttons}
            row={(order) => <QueueRow key={order.id} order={order} />}
            empty={<Empty icon="box" title={t('shipping.none')} text={t('shipping.noneText')} />}
          />
        </Panel>
      </Columns>
      {all.data && (
        <ManyAwbsDialog orders={all.data.rows.toReversed()} couriers={couriers} onClose={all.reset} />
      )}
    </Page>
  );
}
