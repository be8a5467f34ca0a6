import type { FailedMail } from '@rigshop/contracts/documents';
import { orderIdIn } from '@rigshop/contracts/standing';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Badge, Loading, Notice } from '@rigshop/ui/feedback';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { usePage } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChange } from '../forms/use-change';
import { useMenuEntry } from '../frame/current-entry';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';
import { IfMay } from '../session/if-may';
import { Missing } from './missing';
import { OverdueNotices, useOverdueWork } from './overdue-work';
import { useParkedEvents, type ParkedEvent } from './parked-events';

const PAGE_SIZE = 20;

function MailRow({ mail }: { mail: FailedMail }): ReactNode {
  const { t } = useTranslation('admin');
  const { id, name, state, orderId, to, lastError, attempts, createdAt } = mail;
  const params = { id };
  const retry = useChange(() => api('POST /admin/failed-mails/:id/retry', { params }), t('mails.queued'));
  const dismiss = useChange(
    () => api('POST /admin/failed-mails/:id/dismiss', { params }),
    t('problems.dismissed'),
  );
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
        <Failure error={retry.error ?? dismiss.error} />
      </div>
      <Actions>
        <Button look="small" disabled={retry.isPending} onClick={() => retry.mutate()}>
          {t('retry')}
        </Button>
        <Button look="small" disabled={dismiss.isPending} onClick={() => dismiss.mutate()}>
          {t('problems.dismiss')}
        </Button>
      </Actions>
    </li>
  );
}

function FailedMails(): ReactNode {
  const { t } = useTranslation('admin');
  const query = listQuery(useSearchParams()[0], PAGE_SIZE, []);
  const mails = usePage(api('GET /admin/failed-mails', { query }), {
    placeholderData: keepPreviousData,
    refetchInterval: 3000,
  });
  const { data } = mails;
  return (
    <Panel title={t('today.task.failedMails')}>
      <ReadState query={mails} />
      {data && <Hint>{t(data.total > 0 ? 'problems.mailsText' : 'problems.noMails')}</Hint>}
      {!!data?.rows.length && (
        <ul className={styles.rows}>
          {data.rows.map((mail) => (
            <MailRow key={mail.id} mail={mail} />
          ))}
        </ul>
      )}
      <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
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
  const replay = useChange(
    () =>
      api('POST /admin/parked-events/:service/:eventId/replay', { params: { service, eventId: event.id } }),
    t('problems.replayed'),
  );
  const orderId = orderIdIn(event.data);
  return (
    <li>
      <div>
        <code>{`${event.type} → ${service}`}</code>{' '}
        {orderId && <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>}
        <Hint>{`${formatDateTime(parkedAt, useLanguage())} · ${error.slice(0, 300)}`}</Hint>
        {hasCode(replay.error, 'replay_failed') ? (
          <Notice tone="danger">{t('problems.failedAgain')}</Notice>
        ) : (
          <Failure error={replay.error} />
        )}
      </div>
      <Button look="small" disabled={replay.isPending} onClick={() => replay.mutate()}>
        {t('retry')}
      </Button>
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
      <Missing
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
