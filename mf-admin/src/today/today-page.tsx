import { dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { Page, Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { isDown, ServicesDown, type ServiceName } from '../problems/services-down';
import { OverdueNotices, useOverdueWork } from '../problems/overdue-work';
import { Deadline } from '../returns/deadline';
import { IfMay } from '../session/if-may';
import { Sales } from './sales';
import styles from './today.module.css';
import { useTasks, type Line } from './use-tasks';

function TaskLine({ line: { name, to, count, daysLeft } }: { line: Line }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <li>
      <Link to={to} className={styles.line}>
        <strong>{count}</strong>
        <span>
          {t(`today.task.${name}`)} <Deadline daysLeft={daysLeft} />
        </span>
        <Icon name="arrow" size={16} />
      </Link>
    </li>
  );
}

function Tasks(): ReactNode {
  const { t } = useTranslation('admin');
  const { groups, errors, isLoading } = useTasks();
  const overdue = useOverdueWork();
  const services = Object.keys(errors) as ServiceName[];
  const failures = Object.values(errors).filter(Boolean);
  return (
    <>
      <ServicesDown
        parts={services.map((service) => [service, errors[service], t(`today.lacks.${service}`)])}
      />
      <OverdueNotices overdue={overdue} />
      <Failure error={failures.find((error) => !isDown(error))} />
      {groups.length > 0 && (
        <div className={styles.groups}>
          {groups.map(({ name, lines }) => (
            <Panel key={name} title={t(`today.group.${name}`)}>
              <ul>
                {lines.map((line) => (
                  <TaskLine key={line.name} line={line} />
                ))}
              </ul>
            </Panel>
          ))}
        </div>
      )}
      {isLoading && <Loading />}
      {!isLoading && groups.length + failures.length + overdue.length === 0 && (
        <Notice tone="success">{t('today.allDone')}</Notice>
      )}
    </>
  );
}

export function TodayPage(): ReactNode {
  const { t } = useTranslation('admin');
  const [today] = useState(() => dayOf(new Date()));
  return (
    <Page title={t('today.title')} lead={formatDate(today, useLanguage())} size="dense">
      <Actions>
        <ButtonLink to="/admin/orders/new" icon="plus">
          {t('newOrder.open')}
        </ButtonLink>
      </Actions>
      <Tasks />
      <IfMay call="GET /admin/sales">
        <Sales today={today} />
      </IfMay>
    </Page>
  );
}
