import { Link, sendJson, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Dialog } from '@rigshop/ui/dialog';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { StackedForm, TextField } from '@rigshop/ui/fields';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';

interface Credentials {
  email: string;
  password: string;
  code?: string;
}

function SignInForm({ email, onDone }: { email?: string; onDone: () => Promise<void> }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, formState, setFocus } = useForm<Credentials>({ defaultValues: { email } });
  const [needsCode, setNeedsCode] = useState(false);
  const signIn = useMutation({
    mutationFn: (credentials: Credentials) => sendJson('/api/admin/session', credentials),
    onSuccess: onDone,
    onError: (error) => hasCode(error, 'code_required') && setNeedsCode(true),
  });
  useEffect(() => {
    if (needsCode) setFocus('code');
  }, [needsCode, setFocus]);
  const field = (name: keyof Credentials): object => ({
    ...register(name, { required: name !== 'code' }),
    error: formState.errors[name] && t('required'),
  });

  return (
    <StackedForm onSubmit={(event) => void handleSubmit((credentials) => signIn.mutate(credentials))(event)}>
      <TextField
        label={t('email')}
        type="email"
        autoComplete="username"
        readOnly={email !== undefined}
        {...field('email')}
      />
      <TextField
        label={t('signIn.password')}
        type="password"
        autoComplete="current-password"
        {...field('password')}
      />
      {needsCode && (
        <>
          <TextField
            label={t('twoStep.code')}
            autoComplete="one-time-code"
            maxLength={40}
            {...field('code')}
          />
          <Hint>{t('twoStep.orRecovery')}</Hint>
        </>
      )}
      <Failure error={hasCode(signIn.error, 'code_required') ? null : signIn.error} />
      <Button type="submit" disabled={signIn.isPending}>
        {t('signIn.submit')}
      </Button>
      <Hint>
        <Link to="/admin/password">{t('password.forgot')}</Link>
      </Hint>
    </StackedForm>
  );
}

/** Shown in place of the page that was asked for, so that its address still holds afterwards. */
export function SignIn(): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  return (
    <Page title={t('signIn.title')} size="form">
      <Panel>
        <SignInForm onDone={() => queries.resetQueries()} />
      </Panel>
    </Page>
  );
}

/** Shown over a page with unsaved edits. Once closed, it comes back at the next save or within a minute. */
export function SignInAgain({ email, askedAt }: { email: string; askedAt: number }): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const [closedAt, setClosedAt] = useState(0);
  if (closedAt === askedAt) return null;
  return (
    <Dialog title={t('signIn.title')} onClose={() => setClosedAt(askedAt)}>
      {() => (
        <>
          <Hint>{t('signIn.ended')}</Hint>
          <SignInForm email={email} onDone={() => queries.invalidateQueries()} />
        </>
      )}
    </Dialog>
  );
}
