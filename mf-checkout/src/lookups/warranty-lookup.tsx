import type { Warranty } from '@rigshop/contracts/documents';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useSettings } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { saveDocument, useDocumentActions } from '@rigshop/ui/document-action';
import { useDocumentTexts } from '@rigshop/ui/document-texts';
import { Icon } from '@rigshop/ui/icon';
import { Facts, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useOpeningHours } from '@rigshop/ui/opening-hours';
import { StartClaim } from '@rigshop/ui/start-claim';
import { WarrantyItems } from '@rigshop/ui/warranty-items';
import type { ReactNode } from 'react';
import { Lookup } from './lookup';
import { useLookupTexts } from './texts';

function Result({ found }: { found: Warranty }): ReactNode {
  const { warranty: texts, order } = useLookupTexts();
  const { downloadWarranty, downloaded, warrantyFailed } = useDocumentTexts();
  const language = useLanguage();
  const { button, failure } = useDocumentActions();
  const act = (): Promise<void> =>
    saveDocument(api('GET /warranty/download/:orderId', { params: { orderId: found.orderNumber } }));

  return (
    <Panel title={`${order} #${found.orderNumber}`}>
      <Facts
        rows={[
          [texts.purchased, formatDate(found.purchaseDate, language)],
          [texts.handedOver, found.handedOver && formatDate(found.startDate, language)],
        ]}
      />
      <WarrantyItems items={found.items}>
        {(item) =>
          found.claimable && (
            <StartClaim orderId={found.orderNumber} item={item} jobsPath="/service-confirmation" />
          )
        }
      </WarrantyItems>
      {!found.handedOver && found.items.length > 0 && <Hint>{texts.fromOrderDate}</Hint>}
      {found.hasCertificate && (
        <Button {...button({ act, done: downloaded, failed: warrantyFailed })}>
          <Icon name="download" />
          {downloadWarranty}
        </Button>
      )}
      {failure}
    </Panel>
  );
}

function Support(): ReactNode {
  const texts = useLookupTexts().warranty;
  const { shop } = useSettings();
  return (
    <Panel title={texts.support}>
      <Hint>{texts.supportText}</Hint>
      <Facts
        rows={[
          ['E-mail', shop.email && <a href={`mailto:${shop.email}`}>{shop.email}</a>],
          [texts.phone, shop.phone && <a href={`tel:${shop.phone.replace(/[^\d+]/g, '')}`}>{shop.phone}</a>],
          ...useOpeningHours(),
        ]}
      />
    </Panel>
  );
}

export function WarrantyLookup(): ReactNode {
  const texts = useLookupTexts().warranty;
  return (
    <Page title={texts.title} lead={texts.lead} size="narrow">
      <Lookup find={(body) => api('POST /warranty/lookup', { body })} failed={texts.failed}>
        {(found) => <Result found={found} />}
      </Lookup>
      <Support />
    </Page>
  );
}
