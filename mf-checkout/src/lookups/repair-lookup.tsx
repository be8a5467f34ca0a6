import { Navigate } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Page, Panel, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Lookup } from './lookup';
import { useLookupText } from './texts';

export function RepairLookup(): ReactNode {
  const t = useLookupText();
  return (
    <Page title={t('repair.title')} lead={t('repair.lead')} size="narrow">
      <Lookup
        find={(body) => api('POST /order-lookups', { body })}
        numberLabel={t('repair.number')}
        failed={t('repair.failed')}
      >
        {({ order }) =>
          order.kind === 'service' ? (
            <Navigate to={`/service-confirmation/${order.id}`} />
          ) : (
            <Panel>
              <Prose>{t('repair.notAJob')}</Prose>
              <ButtonLink to={`/order-confirmation/${order.id}`}>{t('openOrder')}</ButtonLink>
            </Panel>
          )
        }
      </Lookup>
    </Page>
  );
}
