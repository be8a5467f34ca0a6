import type { FoundCustomer } from '@rigshop/contracts/privacy';
import { formatDate } from '@rigshop/romania/dates';
import { Link, sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { saveFile } from '@rigshop/ui/document-action';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Empty, Notice } from '@rigshop/ui/feedback';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint, Page, Panel, Prose } from '@rigshop/ui/layout';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import styles from './staff.module.css';

const PATH = '/api/admin/privacy';

interface Typed {
  email: string;
  phone: string;
}

function Found({
  customer,
  found,
  onErased,
}: {
  customer: Typed;
  found: FoundCustomer;
  onErased: () => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const download = useMutation({
    mutationFn: () => sendJson(`${PATH}/export`, customer),
    onSuccess: (data) => saveFile(new File([JSON.stringify(data, null, 2)], 'customer-data.json')),
  });
  const erase = useChange({
    of: 'list',
    send: () => sendJson(`${PATH}/erase`, customer),
    done: t('privacy.erased'),
    onDone: onErased,
  });
  const { orders, messageIds, otherOrders } = found;
  const isUnfinished = orders.some(({ unfinished }) => unfinished);
  if (orders.length + messageIds.length === 0)
    return <Empty icon="people" title={t('privacy.none')} text={t('privacy.noneText')} />;

  return (
    <Panel title={t('privacy.found', { orders: orders.length, messages: messageIds.length })}>
      <ul className={styles.rows}>
        {orders.map(({ id, createdAt, fullName, email, phone, unfinished }) => (
          <li key={id}>
            <div>
              <Link to={`/admin/orders/${id}`}>#{id}</Link> {fullName}
              <Hint>{[formatDate(createdAt, language), email, phone].filter(Boolean).join(' · ')}</Hint>
            </div>
            <Badge tone={unfinished ? 'warning' : 'neutral'}>
              {t(unfinished ? 'privacy.unfinished' : 'privacy.finished')}
            </Badge>
          </li>
        ))}
      </ul>
      {otherOrders > 0 && <Notice tone="info">{t('privacy.others', { others: otherOrders })}</Notice>}
      {isUnfinished && <Notice tone="warning">{t('privacy.finishFirst')}</Notice>}
      <Actions>
        <Button disabled={download.isPending} onClick={() => download.mutate()}>
          {t('privacy.export')}
        </Button>
        {!isUnfinished && (
          <DialogButton label={t('privacy.erase')}>
            {() => (
              <ChangeForm
                change={erase}
                onSubmit={() => erase.mutate()}
                submit={t('privacy.confirm')}
                look="danger"
              >
                <Prose>{t('privacy.eraseText')}</Prose>
              </ChangeForm>
            )}
          </DialogButton>
        )}
      </Actions>
      <Failure error={download.error} />
    </Panel>
  );
}

/** What is typed stays out of the address, so the browser's history does not keep whom the shop has forgotten. */
export function PrivacyPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState, reset } = useForm<Typed>({
    defaultValues: { email: '', phone: '' },
  });
  const search = useMutation({
    mutationFn: (customer: Typed) => sendJson<FoundCustomer>(`${PATH}/search`, customer),
  });

  function startOver(): void {
    search.reset();
    reset();
  }

  return (
    <Page title={t('privacy.title')} lead={t('privacy.lead')} size="dense">
      <Panel>
        <ChangeForm
          isSearch
          change={search}
          onSubmit={handleSubmit((typed) => search.mutate(typed))}
          submit={t('privacy.search')}
          look="secondary"
        >
          <Fields>
            <TextField
              label={t('email')}
              type="email"
              autoComplete="off"
              maxLength={100}
              error={formState.errors.email && t('privacy.giveOne')}
              {...register('email', {
                validate: (email, { phone }) =>
                  isFilled(email) ? /\S@\S+\.\S/.test(email) : isFilled(phone),
              })}
            />
            <TextField
              label={t('phone')}
              type="tel"
              autoComplete="off"
              maxLength={40}
              error={formState.errors.phone && t('privacy.wholePhone')}
              {...register('phone', {
                validate: (phone) => !isFilled(phone) || /^\D*(\d\D*){9,15}$/.test(phone),
              })}
            />
          </Fields>
        </ChangeForm>
      </Panel>
      {search.data && <Found customer={search.variables} found={search.data} onErased={startOver} />}
    </Page>
  );
}
