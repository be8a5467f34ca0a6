import type { AuditRecord } from '@rigshop/contracts/gateway';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { AddressDay, AddressFilter, ListPage, MoreFilters } from '../lists/list-page';
import styles from '../staff/staff.module.css';

const MAX_DETAILS = 300;

/** The nouns that each choice of the filter takes in. */
const AREAS = {
  orders: 'order,sales_quote,job,license-key,message,coupon',
  money: 'payment,cash,credit,statement',
  catalogue: 'product,pricing,stock,category,images,service,supplier,purchase_order,receipt,incoming',
  documents: 'invoice,received,warranty,mail',
  settings: 'settings,shop,connection,event',
  people: 'staff,account,session,customer',
};

/** Each value under its path, such as `delivery › fee: 25`. */
function flatten(value: unknown, path: string[] = []): string[] {
  if (value && typeof value === 'object' && !Array.isArray(value))
    return Object.entries(value).flatMap(([name, inner]) => flatten(inner, [...path, name]));
  return [`${path.join(' › ')}: ${JSON.stringify(value).replaceAll('"', '')}`];
}

function Subject({ action, subject }: AuditRecord): ReactNode {
  if (/^\d{8}$/.test(subject)) return <Link to={`/admin/orders/${subject}`}>#{subject}</Link>;
  if (/^(product|pricing|stock)\./.test(action) && /^\d+$/.test(subject))
    return <Link to={`/admin/products/${subject}`}>#{subject}</Link>;
  return /^[\da-f-]{36}$/.test(subject) ? null : subject;
}

/** An action that a newer service records, and the texts lack, is shown by its code. */
function EntryRow({ entry }: { entry: AuditRecord }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const details = flatten(entry.details).join(' · ');
  return (
    <tr>
      <th scope="row">
        <strong>{t(`audit.actions.${entry.action}`, entry.action.replace(/[._-]/g, ' '))}</strong>
        <Hint>{entry.staffEmail}</Hint>
      </th>
      <td>
        <div className={styles.details}>
          <Subject {...entry} />
          {details && (
            <Hint>{details.length > MAX_DETAILS ? `${details.slice(0, MAX_DETAILS)}…` : details}</Hint>
          )}
        </div>
      </td>
      <td>{formatDateTime(entry.occurredAt, language)}</td>
    </tr>
  );
}

export function AuditPage(): ReactNode {
  const { t } = useTranslation('admin');
  const areas = (Object.keys(AREAS) as (keyof typeof AREAS)[]).map((area): [string, string] => [
    AREAS[area],
    t(`audit.areas.${area}`),
  ]);
  return (
    <ListPage
      title={t('audit.title')}
      toCall={(query) => api('GET /admin/audit', { query })}
      filters={['search', 'about', 'from', 'to']}
      controls={
        <>
          <AddressSearch label={t('audit.search')} />
          <AddressFilter name="about" label={t('audit.area')} any={t('audit.everything')} options={areas} />
          <MoreFilters names={['from', 'to']}>
            <AddressDay name="from" label={t('from')} />
            <AddressDay name="to" label={t('until')} />
          </MoreFilters>
        </>
      }
      columns={[t('audit.what'), t('audit.subject'), t('audit.when')]}
      row={(entry) => <EntryRow key={entry.id} entry={entry} />}
      empty={<Empty icon="search" title={t('audit.none')} text={t('audit.noneText')} />}
    />
  );
}
