import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { workshopHoursOn } from '@rigshop/contracts/workshop-hours';
import { addDays, dayOf, type Day } from '@rigshop/romania/calendar';
import { formatDate, formatTime, formatWeekday } from '@rigshop/romania/dates';
import { useLanguage, useSearchParams, useSettings, useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { JobBadge } from '@rigshop/ui/job';
import { Hint, Page } from '@rigshop/ui/layout';
import { Pager } from '@rigshop/ui/pager';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { JobCard } from './job-card';
import { JOBS_PER_PAGE, useJobs } from './use-jobs';
import { mondayOf } from './week';
import styles from './workshop.module.css';

function DayLane({ day, today, jobs }: { day: Day; today: Day; jobs: AdminServiceOrder[] }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const isClosed = !workshopHoursOn(day, useSettings());
  const name = formatWeekday(day, language);
  const cards = jobs.flatMap((job) => {
    const { slot } = job;
    if (!slot || dayOf(slot.start) !== day) return [];
    const when = `${formatTime(slot.start, language)}–${formatTime(slot.end, language)}`;
    return (
      <JobCard key={job.id} job={job} when={when}>
        {job.status !== 'scheduled' && <JobBadge state={job.status} />}
      </JobCard>
    );
  });
  return (
    <section className={styles.lane} aria-label={name} aria-current={day === today ? 'date' : undefined}>
      <h2>{name}</h2>
      {(isClosed || cards.length === 0) && <Hint>{t(isClosed ? 'calendar.closed' : 'calendar.empty')}</Hint>}
      {cards.length > 0 && <ul>{cards}</ul>}
    </section>
  );
}

export function CalendarPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [today] = useState(() => dayOf(new Date()));
  const monday = mondayOf(useSearchParams()[0].get('week'), today);
  const sunday = addDays(monday, 6);
  const query = useJobs(`from=${monday}&to=${sunday}`);
  const { data } = query;
  const weeks = { previous: addDays(monday, -7), current: today, next: addDays(monday, 7) };
  return (
    <Page
      title={t('workshop.tabs.calendar')}
      lead={`${formatDate(monday, language)} – ${formatDate(sunday, language)}`}
      size="dense"
    >
      <Actions>
        {(['previous', 'current', 'next'] as const).map((week) => (
          <ButtonLink key={week} look="small" to={`?week=${weeks[week]}`}>
            {t(`calendar.${week}`)}
          </ButtonLink>
        ))}
      </Actions>
      <ReadState query={query} />
      {data && (
        <div className={styles.week}>
          {Array.from({ length: 7 }, (_, offset) => addDays(monday, offset)).map((day) => (
            <DayLane key={day} day={day} today={today} jobs={data.rows} />
          ))}
        </div>
      )}
      <Pager total={data?.total ?? 0} pageSize={JOBS_PER_PAGE} />
    </Page>
  );
}
