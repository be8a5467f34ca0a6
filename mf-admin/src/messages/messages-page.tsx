import type { AdminMessage } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge, Empty } from '@rigshop/ui/feedback';
import { AddressSearch, TextArea } from '@rigshop/ui/fields';
import { Hint, Panel, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';
import { NoteList } from '../history/order-notes';
import { AddressFilter, ListPage } from '../lists/list-page';
import styles from '../lists/rows.module.css';

function ReplyForm({
  message: { id, email, message },
  onDone,
}: {
  message: AdminMessage;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const reply = useChangeForm(
    { text: '' },
    (body) => api('POST /admin/contact-messages/:messageId/replies', { params: { messageId: id }, body }),
    t('replies.sent'),
    onDone,
  );
  const text = useWatch({ control: reply.form.control, name: 'text' });
  return (
    <ChangeForm change={reply} submit={t('replies.send')} disabled={!isFilled(text)}>
      <Prose>{message}</Prose>
      <TextArea label={t('replies.text')} rows={7} maxLength={5000} {...reply.field('text')} />
      <Hint>{t('replies.byMail', { email })}</Hint>
    </ChangeForm>
  );
}

function MessageCard({ message: given }: { message: AdminMessage }): ReactNode {
  const { t } = useTranslation('admin');
  const { id, name, email, subject, message, receivedAt, done, replies } = given;
  const mark = api('PATCH /admin/contact-messages/:messageId', {
    params: { messageId: id },
    body: { done: !done },
  });

  return (
    <Panel title={subject}>
      <Hint>
        {name} · <a href={`mailto:${email}`}>{email}</a> · {formatDateTime(receivedAt, useLanguage())}{' '}
        <Badge tone={done ? 'success' : 'warning'}>
          {t(done ? (replies.length > 0 ? 'replies.answered' : 'replies.done') : 'replies.open')}
        </Badge>
      </Hint>
      <p className={styles.typed}>{message}</p>
      <NoteList notes={replies} />

      <Actions>
        <DialogButton
          look={done ? 'small' : 'secondary'}
          label={t('replies.reply')}
          title={t('replies.replyTo', { name })}
        >
          {(close) => <ReplyForm message={given} onDone={close} />}
        </DialogButton>
        <ChangeButton call={mark} done={t('replies.marked')}>
          {t(done ? 'replies.reopen' : 'replies.close')}
        </ChangeButton>
        <ButtonLink look="small" to={`/admin/orders?search=${encodeURIComponent(email)}`}>
          {t('replies.orders')}
        </ButtonLink>
      </Actions>
    </Panel>
  );
}

export function MessagesPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ListPage
      title={t('messages.title')}
      toCall={(query) => api('GET /admin/contact-messages', { query })}
      filters={['search', 'state']}
      controls={
        <>
          <AddressSearch label={t('replies.search')} />
          <AddressFilter
            name="state"
            label={t('status')}
            any={t('replies.all')}
            options={{ open: t('replies.open'), done: t('replies.done') }}
          />
        </>
      }
      row={(message) => <MessageCard key={message.id} message={message} />}
      empty={<Empty icon="mail" title={t('messages.none')} text={t('messages.noneText')} />}
    />
  );
}
