import type { FoundCustomer } from '@rigshop/contracts/privacy';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { saveFile } from '@rigshop/ui/document-action';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Empty, Notice } from '@rigshop/ui/feedback';
import { Fields, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { ConfirmButton } from '../forms/confirm-button';
import { isFilled, useFields } from '../forms/use-fields';
import styles from '../lists/rows.module.css';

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
    mutationFn: () => send(api('POST /admin/privacy/export', { body: customer })),
    onSuccess: (data) => saveFile(new File([JSON.stringify(data, null, 2)], 'customer-data.json')),
  });

  const { orders, salesQuotes, messageIds, otherOrders } = found;
  const isUnfinished = orders.some(({ unfinished }) => unfinished);
  if (orders.length + salesQuotes.length + messageIds.length === 0)
    return <Empty icon="people" title={t('privacy.none')} text={t('privacy.noneText')} />;

  return (
    <Panel
      title={t('privacy.found', {
        orders: orders.length,
        messages: messageIds.length,
        quotes: salesQuotes.length,
      })}
    >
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
        {salesQuotes.map(({ id, number, createdAt, fullName, email, phone }) => (
          <li key={number}>
            <div>
              <Link to={`/admin/sales-quotes/${id}`}>{number}</Link> {fullName}
              <Hint>{[formatDate(createdAt, language), email, phone].filter(Boolean).join(' · ')}</Hint>
            </div>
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
          <ConfirmButton
            isDangerous
            look="secondary"
            label={t('privacy.erase')}
            call={api('POST /admin/privacy/erase', { body: customer })}
            done={t('privacy.erased')}
            onDone={onErased}
            submit={t('privacy.confirm')}
          >
            {t('privacy.eraseText')}
          </ConfirmButton>
        )}
      </Actions>
      <Failure error={download.error} />
    </Panel>
  );
}

/** What is typed stays out of the address, so the browser's history does not keep whom the shop has forgotten. */
export function PrivacyPage(): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<Typed>({ defaultValues: { email: '', phone: '' } });
  const { field } = useFields(form);
  const search = useMutation({
    mutationFn: (body: Typed) => send(api('POST /admin/privacy/search', { body })),
  });

  function startOver(): void {
    search.reset();
    form.reset();
  }

  return (
    <Page title={t('privacy.title')} lead={t('privacy.lead')} size="dense">
      <Panel>
        <ChangeForm
          isSearch
          change={{ ...search, mutate: form.handleSubmit((typed) => search.mutate(typed)) }}
          submit={t('privacy.search')}
          look="secondary"
        >
          <Fields>
            <TextField
              label={t('email')}
              type="email"
              autoComplete="off"
              maxLength={100}
              {...field(
                'email',
                (email, { phone }) => (isFilled(email) ? isEmail(email) : isFilled(phone)),
                t('privacy.giveOne'),
              )}
            />
            <TextField
              label={t('phone')}
              type="tel"
              autoComplete="off"
              maxLength={40}
              {...field(
                'phone',
                (phone) => !isFilled(phone) || /^\D*(\d\D*){9,15}$/.test(phone),
                t('privacy.wholePhone'),
              )}
            />
          </Fields>
        </ChangeForm>
      </Panel>
      {search.data && <Found customer={search.variables} found={search.data} onErased={startOver} />}
    </Page>
  );
}
