import { sendJson, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { StackedForm, TextField } from '@rigshop/ui/fields';
import { Page, Panel } from '@rigshop/ui/layout';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';

interface Credentials {
  email: string;
  password: string;
}

/** Shown in place of the page that was asked for, so that its address still holds afterwards. */
export function SignIn(): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const { register, handleSubmit, formState } = useForm<Credentials>();
  const signIn = useMutation({
    mutationFn: (credentials: Credentials) => sendJson('/api/admin/session', credentials),
    onSuccess: () => queries.resetQueries(),
  });
  const field = (name: keyof Credentials): object => ({
    ...register(name, { required: true }),
    error: formState.errors[name] && t('required'),
  });

  return (
    <Page title={t('signIn.title')} size="form">
      <Panel>
        <StackedForm
          onSubmit={(event) => void handleSubmit((credentials) => signIn.mutate(credentials))(event)}
        >
          <TextField label={t('signIn.email')} type="email" autoComplete="username" {...field('email')} />
          <TextField
            label={t('signIn.password')}
            type="password"
            autoComplete="current-password"
            {...field('password')}
          />
          <Failure error={signIn.error} />
          <Button type="submit" disabled={signIn.isPending}>
            {t('signIn.submit')}
          </Button>
        </StackedForm>
      </Panel>
    </Page>
  );
}
