import type { AdminOrder, MadeShipment } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Dialog } from '@rigshop/ui/dialog';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { ShipForm } from './ship-form';
import { ShippedNotice } from './shipped-notice';

/** Ships all that is left of an order, with no scanning. */
export function AwbDialog({ order, onClose }: { order: AdminOrder; onClose: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const [made, setMade] = useState<MadeShipment | null>();
  const query = useRead(api('GET /admin/orders/:orderId/packing', { params: { orderId: order.id } }), {
    gcTime: 0,
  });
  return (
    <Dialog title={t('shipping.makeAwb')} onClose={onClose}>
      {() =>
        made === undefined ? (
          <>
            <ReadState query={query} />
            {query.data && <ShipForm order={order} packing={query.data} onDone={setMade} />}
          </>
        ) : (
          <ShippedNotice made={made} />
        )
      }
    </Dialog>
  );
}
