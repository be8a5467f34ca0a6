import { Navigate } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Page, Panel, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Lookup } from './lookup';
import { useLookupTexts } from './texts';

export function RepairLookup(): ReactNode {
  const { repair: texts, openOrder } = useLookupTexts();
  return (
    <Page title={texts.title} lead={texts.lead} size="narrow">
      <Lookup
        find={(body) => api('POST /order-lookups', { body })}
        numberLabel={texts.number}
        failed={texts.failed}
      >
        {({ order }) =>
          order.kind === 'service' ? (
            <Navigate to={`/service-confirmation/${order.id}`} />
          ) : (
            <Panel>
              <Prose>{texts.notAJob}</Prose>
              <ButtonLink to={`/order-confirmation/${order.id}`}>{openOrder}</ButtonLink>
            </Panel>
          )
        }
      </Lookup>
    </Page>
  );
}
