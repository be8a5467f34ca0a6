import type { OrderMail } from '@rigshop/contracts/documents';
import type { AdminOrder } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { useDocumentActions } from '@rigshop/ui/document-action';
import { Hint, Panel } from '@rigshop/ui/layout';
import { usePage, write } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import styles from './documents.module.css';

const FIRST_SHOWN = 5;
const MOST_SHOWN = 200;
const QUICK_POLLS = 5;

function MailRow({ mail, resend }: { mail: OrderMail; resend: () => Promise<unknown> }): ReactNode {
  const { t } = useTranslation('admin');
  const { button, failure } = useDocumentActions();
  const language = useLanguage();
  const { state, lastError, attempts, heldUntil } = mail;
  return (
    <li className={styles.row}>
      <div className={styles.spread}>
        <div>
          {mail.name[language]}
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
  const params = { orderId: order.id };
  const query = usePage(api('GET /admin/mails/:orderId', { params, query: { limit } }), {
    follows: [order.paymentSequence, order.fulfilmentState, order.billingAddress],
    placeholderData: keepPreviousData,
    refetchInterval: ({ state: { data, dataUpdateCount } }) =>
      dataUpdateCount < QUICK_POLLS ||
      data?.rows.some(({ state, heldUntil }) => state === 'pending' && !heldUntil)
        ? 1000
        : 10_000,
  });
  const { data } = query;
  const resend = ({ id }: OrderMail): Promise<unknown> =>
    write(api('POST /admin/mails/:orderId/:id/resend', { params: { ...params, id } }));

  return (
    <Panel title={t('mails.title')}>
      {!data && <ReadState query={query} />}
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
