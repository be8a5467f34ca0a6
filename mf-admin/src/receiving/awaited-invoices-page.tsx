import { api } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { AwaitedInvoice } from './awaited-rows';
import { BackToReceipts } from './receipts-frame';
import { useText } from './texts';

export default function AwaitedInvoicesPage(): ReactNode {
  const t = useText();
  return (
    <ListPage
      title={t('invoices.title')}
      toCall={(query) => api('GET /admin/incoming-invoices', { query })}
      filters={['search', 'state']}
      intro={<BackToReceipts />}
      controls={
        <>
          <AddressSearch label={t('searchAwaited')} />
          <AddressFilter
            name="state"
            label={t('show')}
            any={t('invoices.open')}
            options={t('invoices.states')}
          />
        </>
      }
      row={(invoice) => (
        <Panel key={invoice.id}>
          <AwaitedInvoice invoice={invoice} />
        </Panel>
      )}
      empty={<Empty icon="box" title={t('nothingFound')} text={t('invoices.none')} />}
    />
  );
}
