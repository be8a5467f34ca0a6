import type { OrderMail } from '@rigshop/contracts/documents';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Badge } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import type { Records } from '../history/use-records';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';

const FIRST_SHOWN = 5;
const TONES = { sent: 'success', pending: 'warning', refused: 'danger', outdated: 'neutral' } as const;

function MailRow({ mail, orderId }: { mail: OrderMail; orderId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const resend = api('POST /admin/mails/:orderId/:id/resend', { params: { orderId, id: mail.id } });
  const language = useLanguage();
  const { state, lastError, attempts, heldUntil } = mail;
  return (
    <li>
      <div>
        {mail.name[language]} <Badge tone={TONES[state]}>{t(`mails.state.${state}`)}</Badge>
        <Hint>
          {formatDateTime(mail.sentAt ?? mail.createdAt, language)}
          {lastError && ` · ${lastError} (${t('mails.attempts')}: ${attempts})`}
        </Hint>
        {heldUntil && <Hint>{`${t('mails.held')} ${formatDateTime(heldUntil, language)}`}</Hint>}
      </div>
      {state !== 'outdated' && (
        <ChangeButton call={resend} done={t('mails.queued')}>
          {t(state === 'pending' ? 'mails.tryNow' : 'mails.resend')}
        </ChangeButton>
      )}
    </li>
  );
}

export function MailsPanel({ orderId, query }: { orderId: string; query: Records['mails'] }): ReactNode {
  const { t } = useTranslation('admin');
  const [isWhole, showWhole] = useState(false);
  const { data } = query;

  return (
    <Panel title={t('mails.title')}>
      {!data && <ReadState query={query} />}
      {data?.total === 0 && <Hint>{t('mails.none')}</Hint>}
      {!!data?.total && (
        <ul className={styles.rows}>
          {data.rows.slice(0, isWhole ? undefined : FIRST_SHOWN).map((mail) => (
            <MailRow key={mail.id} mail={mail} orderId={orderId} />
          ))}
        </ul>
      )}
      {data && data.total > FIRST_SHOWN && !isWhole && (
        <Button look="small" onClick={() => showWhole(true)}>
          {t('more')}
        </Button>
      )}
    </Panel>
  );
}
