import type { ListedInvoice } from '@rigshop/contracts/documents';
import { addMonths, dayOf } from '@rigshop/romania/calendar';
import { formatShortDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Badge } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { inCurrency } from './amounts';
import { Badges, FILTERS, ListHead, NothingReceived, ShowFilter, useStatus } from './received-parts';
import styles from './received.module.css';

const MONTHS_OFFERED = 24;

function InvoiceRow({ row }: { row: ListedInvoice }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { id, invoice, senderCui, uploadIndex, receivedAt } = row;
  const index = t('received.index', { index: uploadIndex });
  const sender = invoice?.supplier || (senderCui && t('received.cui', { cui: senderCui }));
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/received/${id}`}>{sender || index}</Link>
        <Hint>
          {invoice?.number ?? (sender && index)}{' '}
          {invoice?.kind === 'credit_note' && <Badge tone="neutral">{t('received.badge.credit_note')}</Badge>}{' '}
          <Badges of={row} />
        </Hint>
      </th>
      <td className={styles.day}>{formatShortDate(invoice?.issuedOn ?? receivedAt, language)}</td>
      <td className={styles.day}>{invoice?.dueOn && formatShortDate(invoice.dueOn, language)}</td>
      <td>{invoice && inCurrency(invoice.total, invoice.currency)}</td>
    </tr>
  );
}

function MonthFilter(): ReactNode {
  const { t } = useTranslation('admin');
  const names = new Intl.DateTimeFormat(useLanguage(), { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const [today] = useState(() => dayOf(new Date()));
  const days = Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(today, -back));
  const options = Object.fromEntries(days.map((day) => [day.slice(0, 7), names.format(new Date(day))]));
  return (
    <AddressFilter name="month" label={t('received.month')} any={t('received.anyMonth')} options={options} />
  );
}

export function ReceivedPage(): ReactNode {
  const { t } = useTranslation('admin');
  const newMessages = useStatus()?.newMessages;
  return (
    <ListPage
      title={t('received.title')}
      toCall={(query) => api('GET /admin/received/invoices', { query })}
      filters={FILTERS}
      intro={
        <ListHead kind="invoice">
          <ButtonLink look="small" icon="mail" to="/admin/received/messages">
            {t('received.messages.title')} {!!newMessages && <Badge tone="info">{newMessages}</Badge>}
          </ButtonLink>
        </ListHead>
      }
      controls={
        <>
          <AddressSearch label={t('received.search')} />
          <MonthFilter />
          <ShowFilter />
        </>
      }
      columns={Object.values(t('received.column', { returnObjects: true }))}
      brief
      row={(row) => <InvoiceRow key={row.id} row={row} />}
      empty={<NothingReceived title={t('received.none')} text={t('received.noneText')} />}
    />
  );
}
