import { useLocation, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { queries, useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import { useFields } from '../forms/use-fields';
import { NewPasswordField } from './password-fields';

function AskForLink(): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<{ email: string }>();
  const { filled } = useFields(form);
  const ask = useChange((body: { email: string }) => api('POST /password-links', { body }));
  if (ask.isSuccess) return <Notice tone="success">{t('password.asked')}</Notice>;
  return (
    <ChangeForm
      change={ask}
      onSubmit={form.handleSubmit((body) => ask.mutate(body))}
      submit={t('password.ask')}
    >
      <TextField label={t('email')} type="email" autoComplete="username" {...filled('email')} />
      <Hint>{t('password.otherWays')}</Hint>
    </ChangeForm>
  );
}

function Choose({ token, email }: { token: string; email: string }): ReactNode {
  const { t } = useTranslation('admin');
  const navigate = useNavigate();
  const form = useForm<{ newPassword: string }>();
  const choose = useChange(
    (newPassword: string) => api('POST /password-links/redeem', { body: { newPassword, token } }),
    t('password.chosen'),
    () => {
      queries.removeQueries({ queryKey: ['GET /admin/session'] });
      return navigate('/admin', { replace: true });
    },
  );
  return (
    <ChangeForm
      change={choose}
      onSubmit={form.handleSubmit(({ newPassword }) => choose.mutate(newPassword))}
      submit={t('password.choose')}
    >
      <TextField label={t('email')} autoComplete="username" value={email} readOnly />
      <NewPasswordField form={form} />
    </ChangeForm>
  );
}

/** Where an invitation or a reset link leads. Without a link that works, it offers a new one. */
export function PasswordPage(): ReactNode {
  const { t } = useTranslation('admin');
  const token = useLocation().hash.slice(1);
  const { data, error, isLoading } = useRead(api('POST /password-links/read', { body: { token } }), {
    enabled: token !== '',
    staleTime: Infinity,
    gcTime: 0,
  });
  if (isLoading) return <Loading />;
  return (
    <Page title={t(`password.title.${data?.purpose ?? 'reset'}`)} size="form">
      <Failure error={error} />
      <Panel>{data ? <Choose token={token} email={data.email} /> : <AskForLink />}</Panel>
    </Page>
  );
}
