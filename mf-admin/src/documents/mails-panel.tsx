import type { OrderMail } from '@rigshop/contracts/documents';
import type { AdminOrder } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { getPage, sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { useDocumentActions } from '@rigshop/ui/document-action';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { followingOrder } from '@rigshop/ui/invoice-panel';
import { Hint, Panel } from '@rigshop/ui/layout';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import styles from './documents.module.css';

const FIRST_SHOWN = 5;
const MOST_SHOWN = 200;

function MailRow({ mail, resend }: { mail: OrderMail; resend: () => Promise<unknown> }): ReactNode {
  const { t } = useTranslation('admin');
  const { button, failure } = useDocumentActions();
  const language = useLanguage();
  const { state, lastError, attempts, heldUntil } = mail;
  return (
    <li className={styles.row}>
      <div className={styles.spread}>
        <div>
          {t(`mails.kind.${mail.kind}`)}
          <Hint>
            <span className={styles[state]}>{t(`mails.state.${state}`)}</span>
            {' · '}
            {formatDateTime(mail.sentAt ?? mail.createdAt, language)}
            {lastError && ` · ${lastError} (${t('mails.attempts')}: ${attempts})`}
          </Hint>
          {heldUntil && <Hint>{`${t('mails.held')} ${formatDateTime(heldUntil, language)}`}</Hint>}
        </div>
        {state !== 'outdated' && (
          <Button
            look="small"
            {...button({ act: resend, done: t('mails.queued'), failed: t('mails.failed') })}
          >
            {state === 'pending' ? t('mails.tryNow') : t('mails.resend')}
          </Button>
        )}
      </div>
      {failure}
    </li>
  );
}

export function MailsPanel({ order }: { order: AdminOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const { key, refetchInterval } = followingOrder(order);
  const { data, error, refetch } = useQuery({
    queryKey: ['mails', ...key, limit],
    queryFn: () => getPage<OrderMail>(`/api/admin/mails/${order.id}?limit=${limit}`),
    placeholderData: keepPreviousData,
    refetchInterval: (query) =>
      query.state.data?.rows.some(({ state, heldUntil }) => state === 'pending' && !heldUntil)
        ? 1000
        : refetchInterval(query),
  });
  const resend = ({ id }: OrderMail): Promise<unknown> =>
    sendJson(`/api/admin/mails/${order.id}/${id}/resend`).then(() => refetch());

  return (
    <Panel title={t('mails.title')}>
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
      {data?.total === 0 && <Hint>{t('mails.none')}</Hint>}
      {!!data?.total && (
        <ul>
          {data.rows.map((mail) => (
            <MailRow key={mail.id} mail={mail} resend={() => resend(mail)} />
          ))}
        </ul>
      )}
      {data && data.total > limit && limit < MOST_SHOWN && (
        <Button look="small" onClick={() => setLimit(MOST_SHOWN)}>
          {t('more')}
        </Button>
      )}
    </Panel>
  );
}
