import type { AdminOrder, MadeShipment, Packing } from '@rigshop/contracts/orders';
import { Link, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Page, Panel } from '@rigshop/ui/layout';
import { OrderStates } from '@rigshop/ui/order';
import { useOrderText } from '@rigshop/ui/order-texts';
import { usePage, useRead } from '@rigshop/ui/queries';
import { useIsMutating } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { BoxPanel } from './box-panel';
import { OrderScan } from './order-scan';
import { contentsOf } from './scan';
import { ShipForm } from './ship-form';
import { ShippedNotice } from './shipped-notice';
import { useBox } from './use-box';

function NextOrder({ after }: { after: string }): ReactNode {
  const { t } = useTranslation('admin');
  const waiting = usePage(api('GET /admin/orders', { query: { task: 'ship', limit: 200 } }), { gcTime: 0 });
  const oldest = waiting.data?.rows.findLast(({ id, partlyShipped }) => id !== after && !partlyShipped);
  return (
    <ButtonLink to={oldest ? `/admin/packing/${oldest.id}` : '/admin/packing'}>
      {oldest ? t('shipping.nextOrder', { id: oldest.id }) : t('shipping.backToPacking')}
    </ButtonLink>
  );
}

interface PackBoxProps {
  order: AdminOrder;
  packing: Packing;
  onDone: (made: MadeShipment | null) => void;
}

function PackBox({ order, packing, onDone }: PackBoxProps): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const { box, setBox, forget } = useBox(order);
  const aside = (
    <>
      <Panel title={t('shipping.title')}>
        <ShipForm
          order={order}
          packing={packing}
          contents={contentsOf(box, packing.lines)}
          onDone={(made) => {
            forget();
            onDone(made);
          }}
        />
      </Panel>
      <Panel title={t('order.customer')}>
        <Facts
          rows={[
            [orderText('name'), order.fullName],
            [orderText('phone'), order.contactPhone],
            [
              orderText('delivery'),
              order.locker?.name ?? orderText(`handover.${order.express ? 'express' : order.deliveryMethod}`),
            ],
            [orderText('shippingAddress'), order.shippingAddress],
            [orderText('notes'), order.notes],
          ]}
        />
      </Panel>
    </>
  );
  return (
    <Columns aside={aside}>
      <BoxPanel lines={packing.lines} box={box} onChange={setBox} />
    </Columns>
  );
}

function PackOrder({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('admin');
  const params = { orderId: id };
  const query = useRead(api('GET /admin/orders/:orderId', { params }), {
    refetchInterval: 10_000,
    gcTime: 0,
  });
  const order = query.data?.order;
  const packing = useRead(api('GET /admin/orders/:orderId/packing', { params }), {
    follows: [order?.unitsOffSale, order?.editCount, order?.amountDue, order?.shippingAddress],
    refetchInterval: false,
    enabled: !!order,
    gcTime: 0,
  });
  const [made, setMade] = useState<MadeShipment | null>();
  // Shipping reads the order again before it reports, and the order then has nothing left to pack.
  const canLeave = useIsMutating() > 0 || order?.nextSteps.includes('shipped');

  return (
    <Page
      title={t('shipping.packOrder', { id })}
      size="dense"
      above={order && <OrderStates order={order} />}
      lead={order && <Link to={`/admin/orders/${id}`}>{t('shipping.openOrder')}</Link>}
    >
      <ReadState query={order ? packing : query} />
      {order?.flags.map((flag) => (
        <Notice key={flag} tone="warning">
          {t(`flagText.${flag}`)}
        </Notice>
      ))}
      {made !== undefined && (
        <ShippedNotice made={made}>
          <NextOrder after={id} />
        </ShippedNotice>
      )}
      {(made !== undefined || query.isError || (order && !canLeave)) && (
        <Panel>
          <OrderScan />
        </Panel>
      )}
      {order && made === undefined && !canLeave && (
        <Notice tone="warning">{t('shipping.cannotLeave')}</Notice>
      )}
      {order && packing.data && made === undefined && canLeave && (
        <PackBox order={order} packing={packing.data} onDone={setMade} />
      )}
    </Page>
  );
}

export function PackOrderPage(): ReactNode {
  const { orderId = '' } = useParams();
  return <PackOrder key={orderId} id={orderId} />;
}
