import type { StaffAccount } from '@rigshop/contracts/staff';
import { formatDateTime } from '@rigshop/romania/dates';
import { getJson, sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Loading } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import { NewPasswordField } from './new-password-field';
import styles from './staff.module.css';
import { TwoStepPanel } from './two-step-panel';

function PasswordPanel(): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState, reset } = useForm<{ password: string; newPassword: string }>();
  const change = useChange({
    of: 'own',
    send: (body: object) => sendJson('/api/admin/account/password', body),
    done: t('password.changed'),
    onDone: () => reset(),
  });
  return (
    <Panel title={t('signIn.password')}>
      <ChangeForm
        change={change}
        onSubmit={handleSubmit((body) => change.mutate(body))}
        submit={t('password.change')}
        look="secondary"
        meanings={{ wrong_credentials: t('password.wrong') }}
      >
        <TextField
          label={t('password.current')}
          type="password"
          autoComplete="current-password"
          error={formState.errors.password && t('required')}
          {...register('password', { required: true })}
        />
        <NewPasswordField
          register={(rules) => register('newPassword', rules)}
          invalid={Boolean(formState.errors.newPassword)}
        />
      </ChangeForm>
    </Panel>
  );
}

function SessionsPanel({ sessions }: Pick<StaffAccount, 'sessions'>): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const revoke = useChange({
    of: 'own',
    send: (id: string) => sendJson(`/api/admin/account/sessions/${id}`, undefined, { method: 'DELETE' }),
    done: t('account.revoked'),
  });
  return (
    <Panel title={t('account.sessions')}>
      <ul className={styles.rows}>
        {sessions.map(({ id, device, createdAt, current }) => (
          <li key={id}>
            <div>
              {device || t('account.script')}
              <Hint>{formatDateTime(createdAt, language)}</Hint>
            </div>
            {current ? (
              <Badge tone="success">{t('account.thisOne')}</Badge>
            ) : (
              <Button look="small" disabled={revoke.isPending} onClick={() => revoke.mutate(id)}>
                {t('account.revoke')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Failure error={revoke.error} />
    </Panel>
  );
}

export function AccountPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch } = useQuery({
    queryKey: ['own'],
    queryFn: () => getJson<StaffAccount>('/api/admin/account'),
  });
  return (
    <Page
      title={t('account.title')}
      lead={data && `${data.email} · ${t(`staff.roles.${data.role}`)}`}
      size="dense"
    >
      <Failure error={error} onRetry={refetch} />
      {!data && !error && <Loading />}
      {data && (
        <Columns aside={<SessionsPanel sessions={data.sessions} />}>
          <TwoStepPanel account={data} />
          <PasswordPanel />
        </Columns>
      )}
    </Page>
  );
}
