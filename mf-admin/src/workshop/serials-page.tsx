import type { SerialHistory } from '@rigshop/contracts/orders';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Form, Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Badge, Empty, Notice } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { JobBadge } from '@rigshop/ui/job';
import { useJobText } from '@rigshop/ui/job-texts';
import { Columns, Facts, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import { StartClaim } from '@rigshop/ui/start-claim';
import { WarrantyItems } from '@rigshop/ui/warranty-items';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { isCode } from '../search/hits';
import { UnitHistory, UnitPanel } from '../serials/unit-panel';
import { hasDevice } from '../supplier-warranty/order-claims';
import { JobCard } from './job-card';
import styles from './workshop.module.css';

function Sale({ sale }: { sale: SerialHistory['sales'][number] }): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const jobText = useJobText();
  const language = useLanguage();
  const { orderId, line, name, serial } = sale;
  const query = useRead(api('GET /admin/warranties/:orderId', { params: { orderId } }));
  const { data } = query;
  return (
    <Panel title={name}>
      <Facts
        rows={[
          [jobText('intake.serial'), serial],
          [
            jobText('claim.order'),
            <Link key="order" to={`/admin/orders/${orderId}`}>
              #{orderId}
            </Link>,
          ],
          [t('serialHistory.soldAt'), formatDate(sale.soldAt, language)],
          [orderText('name'), sale.fullName],
          [orderText('email'), sale.email],
          [orderText('phone'), sale.phone],
        ]}
      />
      {data && <WarrantyItems items={data.items.filter((item) => item.line === line)} />}
      {!data && <ReadState query={query} />}
      {sale.claimable ? (
        <StartClaim
          orderId={orderId}
          item={{ line, name, quantity: 1, serials: [serial] }}
          jobsPath="/admin/orders"
        />
      ) : (
        <Notice tone="warning">{t('serialHistory.notClaimable')}</Notice>
      )}
    </Panel>
  );
}

function Repairs({ jobs }: Pick<SerialHistory, 'jobs'>): ReactNode {
  const { t } = useTranslation('admin');
  const jobText = useJobText();
  const language = useLanguage();
  return (
    <section className={styles.lane} aria-label={t('serialHistory.repairs')}>
      <h2>{t('serialHistory.repairs')}</h2>
      {jobs.length === 0 && <Hint>{t('serialHistory.noRepairs')}</Hint>}
      <ul>
        {jobs.map((job) => (
          <JobCard key={job.id} job={job} when={formatDateTime(job.createdAt, language)}>
            <JobBadge state={job.status} />
            {job.claim?.outcome && (
              <Badge tone="neutral">{jobText(`claim.outcomes.${job.claim.outcome}`)}</Badge>
            )}
          </JobCard>
        ))}
      </ul>
    </section>
  );
}

export function SerialsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const serial = useSearchParams()[0].get('serial')?.trim() ?? '';
  const query = useRead(api('GET /admin/serials', { query: { serial } }), { enabled: serial !== '' });
  const { data } = query;
  const shelved = useRead(api('GET /admin/units/lookup', { query: { serial } }), { enabled: serial !== '' });
  const unit = shelved.data?.unit;
  const { sales = [], jobs = [] } = data ?? {};
  const isKnown = !!unit || sales.length + jobs.length > 0;
  const onBench = jobs.find((job) => hasDevice(job) && job.claim?.serial && isCode(serial, job.claim.serial));
  return (
    <Page title={t('serialHistory.title')} lead={t('serialHistory.lead')} size="dense">
      <Form>
        <AddressSearch name="serial" label={t('serialHistory.search')} maxLength={60} autoComplete="off" />
      </Form>
      <ReadState query={query} />
      {!query.isLoading && <ReadState query={shelved} />}
      {data && unit === null && !isKnown && (
        <Empty icon="search" title={t('serialHistory.none')} text={t('serialHistory.noneText')} />
      )}
      {isKnown && (
        <Columns aside={data && <Repairs jobs={jobs} />}>
          {unit && <UnitPanel unit={unit} jobId={onBench?.id} />}
          {unit === null && sales.length === 0 && <Notice tone="info">{t('serialHistory.notOurs')}</Notice>}
          {sales.map((sale) => (
            <Sale key={`${sale.orderId}-${sale.line}`} sale={sale} />
          ))}
          {unit && <UnitHistory unit={unit} />}
        </Columns>
      )}
    </Page>
  );
}
