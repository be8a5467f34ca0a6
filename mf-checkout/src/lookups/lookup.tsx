import { useSearchParams } from '@rigshop/shell-api';
import { send, type Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { DocumentFailure } from '@rigshop/ui/document-action';
import { hasCode } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Fields, StackedForm, TextField } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useLookupText } from './texts';

interface Typed {
  orderNumber: string;
  email: string;
}

interface LookupProps<Found> {
  find: (typed: Typed) => Call<Found>;
  numberLabel?: string;
  failed: string;
  children: (found: Found) => ReactNode;
}

const FILLED = { validate: (typed: string): boolean => /[^#\s]/.test(typed) };

/** The form that finds an order by its number and e-mail. A certificate's QR code brings the number in `?order=`. */
export function Lookup<Found>({ find, numberLabel, failed, children }: LookupProps<Found>): ReactNode {
  const t = useLookupText();
  const [address] = useSearchParams();
  const { register, handleSubmit, formState } = useForm<Typed>({
    defaultValues: { orderNumber: address.get('order')?.slice(0, 40) ?? '', email: '' },
  });
  const { errors } = formState;
  const { mutate, reset, data, error, isPending } = useMutation({
    mutationFn: (typed: Typed) => send(find(typed)),
  });

  return (
    <>
      <Panel>
        <StackedForm onSubmit={handleSubmit((typed) => mutate(typed), reset)}>
          <Fields>
            <TextField
              label={numberLabel ?? t('orderNumber')}
              inputMode="numeric"
              autoComplete="off"
              maxLength={40}
              error={errors.orderNumber && t('bothNeeded')}
              {...register('orderNumber', FILLED)}
            />
            <TextField
              label={t('email')}
              type="email"
              autoComplete="email"
              maxLength={100}
              error={errors.email && !errors.orderNumber ? t('bothNeeded') : undefined}
              {...register('email', FILLED)}
            />
          </Fields>
          {hasCode(error, 'not_found') ? (
            <Notice tone="danger">
              <strong>{t('notFound')}</strong>
              <p>{t('noMatch')}</p>
            </Notice>
          ) : (
            <DocumentFailure error={error} failed={failed} />
          )}
          <Button type="submit" look={data ? 'secondary' : 'primary'} icon="search" disabled={isPending}>
            {t('search')}
          </Button>
        </StackedForm>
      </Panel>
      <div aria-live="polite">{isPending ? <Loading /> : data && children(data)}</div>
    </>
  );
}
