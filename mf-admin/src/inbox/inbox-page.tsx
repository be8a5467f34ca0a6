import type { InboxMail } from '@rigshop/contracts/inbox';
import { formatDateTime } from '@rigshop/romania/dates';
import { Form, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Page } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { usePage } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { SignIn } from '../session/sign-in';
import forms from '../forms/forms.module.css';
import styles from './inbox-page.module.css';

const PAGE_SIZE = 20;

function Reader({ mail }: { mail: InboxMail }): ReactNode {
  const { id } = mail;
  return (
    <section className={styles.reader} aria-label={mail.subject}>
      {mail.attachments.map((name) => (
        <a
          key={name}
          href={api('GET /inbox/:id/attachments/:name', { params: { id, name } }).address}
          download
        >
          <Icon name="download" />
          {name}
        </a>
      ))}
      <iframe
        key={mail.id}
        title={mail.subject}
        src={api('GET /inbox/:id/html', { params: { id } }).address}
        sandbox="allow-popups allow-popups-to-escape-sandbox"
      />
    </section>
  );
}

function Mailbox({ mails }: { mails: InboxMail[] }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [chosenId, choose] = useState<string>();
  const open = mails.find(({ id }) => id === chosenId) ?? mails[0];
  if (!open) return <Empty icon="mail" title={t('inbox.none')} text={t('inbox.noneText')} />;
  return (
    <div className={styles.mailbox}>
      <ul className={`${forms.choices} ${styles.list}`} aria-label={t('messages.title')}>
        {mails.map((mail) => (
          <li key={mail.id}>
            <button type="button" aria-current={mail === open} onClick={() => choose(mail.id)}>
              <strong>{mail.subject}</strong>
              <small>{`${mail.to} · ${formatDateTime(mail.receivedAt, language)}`}</small>
            </button>
          </li>
        ))}
      </ul>
      <Reader mail={open} />
    </div>
  );
}

export function InboxPage(): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  const query = listQuery(address, PAGE_SIZE, ['to']);
  const { data, error, refetch } = usePage(api('GET /inbox', { query }), {
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !state.error && 2000,
    // Asking again would take the sign-in form away from someone who went to fetch their password.
    refetchOnWindowFocus: ({ state }) => !state.error,
  });
  if (hasCode(error, 'sign_in_required')) return <SignIn />;

  const absent = hasCode(error, 'not_found');
  return (
    <Page title={t('inbox.title')} lead={!absent && t('inbox.lead')} size="dense">
      {absent ? (
        <Empty icon="mail" title={t('inbox.absent')} text={t('inbox.absentText')} />
      ) : (
        <Failure error={error} onRetry={refetch} />
      )}
      {!data && !error && <Loading />}
      {data && (
        <>
          <Form>
            <AddressSearch name="to" maxLength={100} label={t('inbox.search')} />
          </Form>
          <Mailbox mails={data.rows} />
          <Pager total={data.total} pageSize={PAGE_SIZE} />
        </>
      )}
    </Page>
  );
}
