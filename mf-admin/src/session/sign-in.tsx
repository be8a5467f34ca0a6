import { Link, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Dialog } from '@rigshop/ui/dialog';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { StackedForm, TextField } from '@rigshop/ui/fields';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { queries } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useFields } from '../forms/use-fields';

interface Credentials {
  email: string;
  password: string;
  code?: string;
}

function SignInForm({ email, onDone }: { email?: string; onDone: () => Promise<void> }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<Credentials>({ defaultValues: { email } });
  const { handleSubmit, setFocus } = form;
  const { field } = useFields(form);
  const [needsCode, setNeedsCode] = useState(false);
  const signIn = useMutation({
    mutationFn: (body: Credentials) => send(api('POST /admin/session', { body })),
    onSuccess: onDone,
    onError: (error) => hasCode(error, 'code_required') && setNeedsCode(true),
  });
  useEffect(() => {
    if (needsCode) setFocus('code');
  }, [needsCode, setFocus]);

  return (
    <StackedForm onSubmit={handleSubmit((credentials) => signIn.mutate(credentials))}>
      <TextField
        label={t('email')}
        type="email"
        autoComplete="username"
        readOnly={email !== undefined}
        {...field('email', Boolean)}
      />
      <TextField
        label={t('signIn.password')}
        type="password"
        autoComplete="current-password"
        {...field('password', Boolean)}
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
