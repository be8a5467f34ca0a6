import type { Filing } from '@rigshop/contracts/documents';
import { addMonths, dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { getPage, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { saveDocument, useDocumentActions } from '@rigshop/ui/document-action';
import { useDocumentTexts } from '@rigshop/ui/document-texts';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { Select, SelectField } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FilingRow } from './filing-row';

const PAGE_SIZE = 25;
const STATES = ['unfiled', 'filed', 'all'] as const;
/** Invoices are kept for five years from the July after their own. */
const MONTHS_KEPT = 78;

function recentMonths(): string[] {
  const today = dayOf(new Date());
  return Array.from({ length: MONTHS_KEPT }, (_item, back) => addMonths(today, -back).slice(0, 7));
}

function MonthExport(): ReactNode {
  const { t } = useTranslation('admin');
  const { downloaded } = useDocumentTexts();
  const language = useLanguage();
  const [months] = useState(recentMonths);
  const [month, choose] = useState(months[0]);
  const { button, failure } = useDocumentActions();
  const download = (path: string): ReturnType<typeof button> =>
    button({
      act: () => saveDocument(`${path}/${month}`),
      done: downloaded,
      failed: t('accounting.exportFailed'),
    });

  return (
    <Panel title={t('accounting.forAccountant')}>
      <SelectField
        label={t('accounting.month')}
        value={month}
        onChange={({ target }) => choose(target.value)}
      >
        {months.map((each) => (
          <option key={each} value={each}>
            {formatDate(`${each}-01`, language).replace(/^1 /, '')}
          </option>
        ))}
      </SelectField>
      <Button {...download('/api/admin/documents/months')}>
        <Icon name="download" />
        {t('accounting.invoices')}
      </Button>
      <Button look="secondary" {...download('/api/admin/ledger')}>
        <Icon name="download" />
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
  const query = `state=${state}&${listQuery(address, PAGE_SIZE, [])}`;
  const { data, error, refetch } = useQuery({
    queryKey: ['filings', query],
    queryFn: () => getPage<Filing>(`/api/admin/invoices?${query}`),
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });

  return (
    <Panel title="e-Factura">
      <Hint>{t('accounting.howToFile')}</Hint>
      <Select
        label={t('accounting.show')}
        value={state}
        onChange={({ target }) => setAddress({ state: target.value })}
      >
        {STATES.map((each) => (
          <option key={each} value={each}>
            {t(`accounting.state.${each}`)}
          </option>
        ))}
      </Select>
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data?.rows.length === 0 && (
        <Empty icon="check" title={t('accounting.nothing')} text={t('accounting.nothingText')} />
      )}
      {!!data?.rows.length && (
        <ul>
          {data.rows.map((filing) => (
            <FilingRow key={filing.id} filing={filing} namesOrder />
          ))}
        </ul>
      )}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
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
