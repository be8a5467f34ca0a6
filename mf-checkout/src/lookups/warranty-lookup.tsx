import type { Warranty } from '@rigshop/contracts/documents';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useSettings } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { Facts, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useOpeningHours } from '@rigshop/ui/opening-hours';
import { StartClaim } from '@rigshop/ui/start-claim';
import { WarrantyItems } from '@rigshop/ui/warranty-items';
import type { ReactNode } from 'react';
import { Lookup } from './lookup';
import { useLookupText } from './texts';

function Result({ found }: { found: Warranty }): ReactNode {
  const lookupText = useLookupText();
  const documentText = useDocumentText();
  const language = useLanguage();
  const { button, failure } = useDocumentActions();
  const certificate = api('GET /warranty/download/:orderId', { params: { orderId: found.orderNumber } });

  return (
    <Panel title={`${lookupText('order')} #${found.orderNumber}`}>
      <Facts
        rows={[
          [lookupText('warranty.purchased'), formatDate(found.purchaseDate, language)],
          [lookupText('warranty.handedOver'), found.handedOver && formatDate(found.startDate, language)],
        ]}
      />
      <WarrantyItems items={found.items}>
        {(item) =>
          found.claimable && (
            <StartClaim orderId={found.orderNumber} item={item} jobsPath="/service-confirmation" />
          )
        }
      </WarrantyItems>
      {!found.handedOver && found.items.length > 0 && <Hint>{lookupText('warranty.fromOrderDate')}</Hint>}
      {found.hasCertificate && (
        <Button icon="download" {...button(downloadOf(certificate, documentText('warrantyFailed')))}>
          {documentText('downloadWarranty')}
        </Button>
      )}
      {failure}
    </Panel>
  );
}

function Support(): ReactNode {
  const t = useLookupText();
  const { shop } = useSettings();
  return (
    <Panel title={t('warranty.support')}>
      <Hint>{t('warranty.supportText')}</Hint>
      <Facts
        rows={[
          ['E-mail', shop.email && <a href={`mailto:${shop.email}`}>{shop.email}</a>],
          [
            t('warranty.phone'),
            shop.phone && <a href={`tel:${shop.phone.replace(/[^\d+]/g, '')}`}>{shop.phone}</a>,
          ],
          ...useOpeningHours(),
        ]}
      />
    </Panel>
  );
}

export function WarrantyLookup(): ReactNode {
  const t = useLookupText();
  return (
    <Page title={t('warranty.title')} lead={t('warranty.lead')} size="narrow">
      <Lookup find={(body) => api('POST /warranty/lookup', { body })} failed={t('warranty.failed')}>
        {(found) => <Result found={found} />}
      </Lookup>
      <Support />
    </Page>
  );
}
