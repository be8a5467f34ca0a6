import type { LinkPurpose } from '@rigshop/contracts/staff';
import { sendJson, showToast, useLocation, useNavigate, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { NewPasswordField } from './new-password-field';

function AskForLink(): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState } = useForm<{ email: string }>();
  const ask = useMutation({ mutationFn: (body: object) => sendJson('/api/password-links', body) });
  if (ask.isSuccess) return <Notice tone="success">{t('password.asked')}</Notice>;
  return (
    <ChangeForm change={ask} onSubmit={handleSubmit((body) => ask.mutate(body))} submit={t('password.ask')}>
      <TextField
        label={t('email')}
        type="email"
        autoComplete="username"
        error={formState.errors.email && t('required')}
        {...register('email', { validate: isFilled })}
      />
      <Hint>{t('password.otherWays')}</Hint>
    </ChangeForm>
  );
}

function Choose({ token, email }: { token: string; email: string }): ReactNode {
  const { t } = useTranslation('admin');
  const [navigate, queries] = [useNavigate(), useQueryClient()];
  const { register, handleSubmit, formState } = useForm<{ newPassword: string }>();
  const choose = useMutation({
    mutationFn: (body: object) => sendJson('/api/password-links/redeem', { ...body, token }),
    async onSuccess() {
      showToast(t('password.chosen'));
      queries.removeQueries({ queryKey: ['session'] });
      await navigate('/admin', { replace: true });
    },
  });
  return (
    <ChangeForm
      change={choose}
      onSubmit={handleSubmit((body) => choose.mutate(body))}
      submit={t('password.choose')}
    >
      <TextField label={t('email')} autoComplete="username" value={email} readOnly />
      <NewPasswordField
        register={(rules) => register('newPassword', rules)}
        invalid={Boolean(formState.errors.newPassword)}
      />
    </ChangeForm>
  );
}

/** Where an invitation or a reset link leads. Without a link that works, it offers a new one. */
export function PasswordPage(): ReactNode {
  const { t } = useTranslation('admin');
  const token = useLocation().hash.slice(1);
  const { data, error, isLoading } = useQuery({
    queryKey: ['password-link', token],
    queryFn: () => sendJson<{ email: string; purpose: LinkPurpose }>('/api/password-links/read', { token }),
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
