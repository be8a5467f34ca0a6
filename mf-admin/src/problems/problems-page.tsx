import type { FailedMail } from '@rigshop/contracts/documents';
import { orderIdIn } from '@rigshop/contracts/order-rules';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { Badge, Loading } from '@rigshop/ui/feedback';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { useMenuEntry } from '../frame/current-entry';
import { PagedRows } from '../lists/paged-rows';
import styles from '../lists/rows.module.css';
import { IfMay } from '../session/if-may';
import { OverdueNotices, useOverdueWork } from './overdue-work';
import { useParkedEvents, type ParkedEvent } from './parked-events';
import { ServicesDown } from './services-down';

const PAGE_SIZE = 20;

function MailRow({ mail }: { mail: FailedMail }): ReactNode {
  const { t } = useTranslation('admin');
  const { id, name, state, orderId, to, lastError, attempts, createdAt } = mail;
  const params = { id };

  const language = useLanguage();
  return (
    <li>
      <div>
        {name[language]} {orderId && <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>}{' '}
        <Badge tone={state === 'refused' ? 'danger' : 'warning'}>{t(`mails.state.${state}`)}</Badge>
        <Hint>
          {[to, formatDateTime(createdAt, language), `${lastError} (${t('mails.attempts')}: ${attempts})`]
            .filter(Boolean)
            .join(' · ')}
        </Hint>
      </div>
      <Actions>
        <ChangeButton call={api('POST /admin/failed-mails/:id/retry', { params })} done={t('mails.queued')}>
          {t('retry')}
        </ChangeButton>
        <ChangeButton
          call={api('POST /admin/failed-mails/:id/dismiss', { params })}
          done={t('problems.dismissed')}
        >
          {t('problems.dismiss')}
        </ChangeButton>
      </Actions>
    </li>
  );
}

function FailedMails(): ReactNode {
  const { t } = useTranslation('admin');

  return (
    <Panel title={t('today.task.failedMails')}>
      <PagedRows
        toCall={(query) => api('GET /admin/failed-mails', { query })}
        everyMs={3000}
        above={<Hint>{t('problems.mailsText')}</Hint>}
        row={(mail) => <MailRow key={mail.id} mail={mail} />}
        empty={<Hint>{t('problems.noMails')}</Hint>}
      />
    </Panel>
  );
}

function EventRow({
  service,
  parked: { event, error, parkedAt },
}: {
  service: string;
  parked: ParkedEvent;
}): ReactNode {
  const { t } = useTranslation('admin');
  const replay = api('POST /admin/parked-events/:service/:eventId/replay', {
    params: { service, eventId: event.id },
  });
  const orderId = orderIdIn(event.data);
  return (
    <li>
      <div>
        <code>{`${event.type} → ${service}`}</code>{' '}
        {orderId && <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>}
        <Hint>{`${formatDateTime(parkedAt, useLanguage())} · ${error.slice(0, 300)}`}</Hint>
      </div>
      <ChangeButton
        call={replay}
        done={t('problems.replayed')}
        meanings={{ replay_failed: t('problems.failedAgain') }}
      >
        {t('retry')}
      </ChangeButton>
    </li>
  );
}

function ParkedEvents(): ReactNode {
  const { t } = useTranslation('admin');
  const lists = useParkedEvents(PAGE_SIZE);
  const rows = lists.flatMap(({ service, data }) => data?.rows.map((parked) => ({ service, parked })) ?? []);
  const isLoading = lists.some(({ isPending }) => isPending);
  return (
    <Panel title={t('today.task.parkedEvents')}>
      <ServicesDown
        parts={lists.flatMap(({ service, error }) =>
          service === 'gateway' ? [] : [[service, error, t('problems.lacks')]],
        )}
      />
      {(rows.length > 0 || !isLoading) && (
        <Hint>{t(rows.length > 0 ? 'problems.eventsText' : 'problems.noEvents')}</Hint>
      )}
      {rows.length > 0 && (
        <ul className={styles.rows}>
          {rows.map((row) => (
            <EventRow key={row.service + row.parked.event.id} {...row} />
          ))}
        </ul>
      )}
      {lists.some(({ data }) => data && data.total > PAGE_SIZE) && <Hint>{t('problems.moreEvents')}</Hint>}
      {isLoading && <Loading />}
    </Panel>
  );
}

export function ProblemsPage(): ReactNode {
  const { t } = useTranslation('admin');
  useMenuEntry('');
  return (
    <Page title={t('problems.title')} size="dense">
      <OverdueNotices overdue={useOverdueWork()} />
      <FailedMails />
      <IfMay call="GET /admin/parked-events/:service">
        <ParkedEvents />
      </IfMay>
    </Page>
  );
}
