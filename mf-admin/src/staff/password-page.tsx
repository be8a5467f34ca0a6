import { useLocation, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { queries, useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { NewPasswordField } from './password-fields';

function AskForLink(): ReactNode {
  const { t } = useTranslation('admin');
  const ask = useChangeForm({ email: '' }, (body) => api('POST /password-links', { body }));
  if (ask.isSuccess) return <Notice tone="success">{t('password.asked')}</Notice>;
  return (
    <ChangeForm change={ask} submit={t('password.ask')}>
      <TextField label={t('email')} type="email" autoComplete="username" {...ask.filled('email')} />
      <Hint>{t('password.otherWays')}</Hint>
    </ChangeForm>
  );
}

function Choose({ token, email }: { token: string; email: string }): ReactNode {
  const { t } = useTranslation('admin');
  const navigate = useNavigate();
  const choose = useChangeForm(
    { newPassword: '' },
    ({ newPassword }) => api('POST /password-links/redeem', { body: { newPassword, token } }),
    t('password.chosen'),
    () => {
      queries.removeQueries({ queryKey: ['GET /admin/session'] });
      return navigate('/admin', { replace: true });
    },
  );
  return (
    <ChangeForm change={choose} submit={t('password.choose')}>
      <TextField label={t('email')} autoComplete="username" value={email} readOnly />
      <NewPasswordField />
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
