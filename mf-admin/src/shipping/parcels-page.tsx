import { COURIERS } from '@rigshop/contracts/couriers';
import type { WaitingParcel } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { Badge, Empty } from '@rigshop/ui/feedback';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { usePage } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { PagedRows } from '../lists/paged-rows';
import { CourierPanels } from './courier-panels';
import { LabelButtons } from './labels';

function ParcelRow({ parcel }: { parcel: WaitingParcel }): ReactNode {
  const { t } = useTranslation('admin');
  const { id, awb, orderId, fullName, courier, ramburs, createdAt, isPrinted } = parcel;
  const facts = [
    `${COURIERS[courier].name} ${awb}`,
    ramburs > 0 && `${t('shipping.ramburs')} ${lei(ramburs)}`,
    formatDateTime(createdAt, useLanguage()),
  ];
  return (
    <li>
      <div>
        <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link> · {fullName}{' '}
        {!isPrinted && <Badge tone="warning">{t('shipping.notPrinted')}</Badge>}
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </div>
      <Actions>
        <LabelButtons awbId={id} />
      </Actions>
    </li>
  );
}

export function ParcelsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const newest = usePage(api('GET /admin/shipments', { query: { limit: 200 } })).data?.rows ?? [];
  return (
    <Page title={t('shipping.parcels')} size="dense">
      <Columns aside={<CourierPanels />}>
        <Panel title={t('shipping.waiting')}>
          <PagedRows
            toCall={(query) => api('GET /admin/shipments', { query })}
            everyMs={10_000}
            above={
              <Actions>
                <LabelButtons
                  orders={newest.map(({ orderId }) => orderId).toReversed()}
                  label={t('shipping.allLabels')}
                />
              </Actions>
            }
            row={(parcel) => <ParcelRow key={parcel.id} parcel={parcel} />}
            empty={<Empty icon="truck" title={t('shipping.noParcels')} text={t('shipping.noParcelsText')} />}
          />
        </Panel>
      </Columns>
    </Page>
  );
}
