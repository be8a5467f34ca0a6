import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Hint, Panel } from '@rigshop/ui/layout';
import { isSplit, ParcelCard, useParcelText } from '@rigshop/ui/parcel';
import type { ReactNode } from 'react';
import type { OrderView } from './with-order';

/** One parcel with a typed number has nothing to show beyond the order's details. */
export function OrderParcels({ view: { order, parcels, readOnly } }: { view: OrderView }): ReactNode {
  const t = useParcelText();
  const { button, failure } = useDocumentActions();
  const isOneOfMany = isSplit(parcels, order.partlyShipped);
  if (!isOneOfMany && parcels.every(({ awbId }) => awbId === null)) return null;
  return (
    <Panel title={t('title')}>
      {parcels.map((parcel, at) => {
        const { awbId: id, purpose, stage, lockerCode, shipment } = parcel;
        const needsLabel = id && purpose === 'return' && stage === 'created' && !lockerCode && !readOnly;
        const label =
          needsLabel && api('GET /orders/:orderId/return-labels/:id', { params: { orderId: order.id, id } });
        return (
          <ParcelCard
            key={id ?? shipment}
            parcel={parcel}
            place={isOneOfMany && shipment ? at + 1 : undefined}
          >
            {label && (
              <Actions>
                <Button look="secondary" icon="download" {...button(downloadOf(label, t('labelFailed')))}>
                  {t('label')}
                </Button>
              </Actions>
            )}
          </ParcelCard>
        );
      })}
      {failure}
      {order.partlyShipped && <Hint>{t('moreFollows')}</Hint>}
    </Panel>
  );
}
