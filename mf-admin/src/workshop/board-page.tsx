import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Empty } from '@rigshop/ui/feedback';
import { useJobText } from '@rigshop/ui/job-texts';
import { Page } from '@rigshop/ui/layout';
import { Pager } from '@rigshop/ui/pager';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { JobCard } from './job-card';
import { JOBS_PER_PAGE, useJobs } from './use-jobs';
import styles from './workshop.module.css';

export function BoardPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const query = useJobs('status=open');
  const { data } = query;
  const oldestFirst = data?.rows.toReversed() ?? [];
  const lanes = Object.entries(useJobText()('state'))
    .map(([state, name]) => ({ name, jobs: oldestFirst.filter(({ status }) => status === state) }))
    .filter(({ jobs }) => jobs.length > 0);

  function when({ intake, slot }: AdminServiceOrder): string {
    const at = intake?.receivedAt ?? slot?.start;
    return at ? formatDateTime(at, language) : t('job.toCall');
  }
  return (
    <Page title={t('workshop.open')} size="dense">
      <ReadState query={query} />
      {data?.rows.length === 0 && (
        <Empty icon="tool" title={t('workshop.none')} text={t('workshop.noneText')} />
      )}
      <div className={styles.board}>
        {lanes.map(({ name, jobs }) => (
          <section key={name} className={styles.lane} aria-label={name}>
            <h2>
              {name} <span>{jobs.length}</span>
            </h2>
            <ul>
              {jobs.map((job) => (
                <JobCard key={job.id} job={job} when={when(job)} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Pager total={data?.total ?? 0} pageSize={JOBS_PER_PAGE} />
    </Page>
  );
}
