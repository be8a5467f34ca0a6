import { addMonths, dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Empty } from '@rigshop/ui/feedback';
import { Select, SelectField } from '@rigshop/ui/fields';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { PagedRows } from '../lists/paged-rows';
import { FilingRow } from './filing-row';

const STATES = ['unfiled', 'filed', 'all'] as const;
/** Invoices are kept for five years from the July after their own. */
const MONTHS_KEPT = 78;

function recentMonths(): string[] {
  const today = dayOf(new Date());
  return Array.from({ length: MONTHS_KEPT }, (_item, back) => addMonths(today, -back).slice(0, 7));
}

function MonthExport(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [months] = useState(recentMonths);
  const [month, choose] = useState(months[0] ?? '');
  const { button, failure } = useDocumentActions();
  const download = (
    route: 'GET /admin/documents/months/:month' | 'GET /admin/ledger/:month',
  ): ReturnType<typeof button> =>
    button(downloadOf(api(route, { params: { month } }), t('accounting.exportFailed')));

  return (
    <Panel title={t('accounting.forAccountant')}>
      <SelectField
        label={t('accounting.month')}
        value={month}
        onChange={({ target }) => choose(target.value)}
        options={months.map((each) => [each, formatDate(`${each}-01`, language).replace(/^1 /, '')])}
      />
      <Button icon="download" {...download('GET /admin/documents/months/:month')}>
        {t('accounting.invoices')}
      </Button>
      <Button look="secondary" icon="download" {...download('GET /admin/ledger/:month')}>
        {t('accounting.ledger')}
      </Button>
      {failure}
      <Hint>{t('accounting.exportHint')}</Hint>
    </Panel>
  );
}

function Filings(): ReactNode {
  const { t } = useTranslation('admin');
  const [address, setAddress] = useSearchParams();
  const state = STATES.find((each) => each === address.get('state')) ?? 'unfiled';

  return (
    <Panel title="e-Factura">
      <Hint>{t('accounting.howToFile')}</Hint>
      <Select
        label={t('accounting.show')}
        value={state}
        onChange={({ target }) => setAddress({ state: target.value })}
        options={t('accounting.state', { returnObjects: true })}
      />
      <PagedRows
        toCall={(query) => api('GET /admin/invoices', { query: `${query}&state=${state}` })}
        everyMs={10_000}
        row={(filing) => <FilingRow key={filing.id} filing={filing} namesOrder />}
        empty={<Empty icon="check" title={t('accounting.nothing')} text={t('accounting.nothingText')} />}
      />
    </Panel>
  );
}

export function AccountingPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Page title={t('accounting.title')} size="dense">
      <Columns aside={<MonthExport />}>
        <Filings />
      </Columns>
    </Page>
  );
}
