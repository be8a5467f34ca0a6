import type { Service } from '@rigshop/contracts/catalog';
import type { AdminServiceOrderDetail, WalkIn } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { ApiFailure, getJson, sendJson, useLanguage, useNavigate, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Fields, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { useJobTexts } from '@rigshop/ui/job-texts';
import { Page, Panel } from '@rigshop/ui/layout';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { randomKey } from '@rigshop/ui/random-key';
import { AFTER_SAVE } from '@rigshop/ui/unsaved';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { EMPTY_INTAKE, IntakeFields } from '../jobs/intake-form';

type Typed = Omit<WalkIn, 'billingAddress' | 'company'>;

function WalkInForm({ services }: { services: Service[] }): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  const { intake } = useJobTexts();
  const navigate = useNavigate();
  const [idempotencyKey] = useState(randomKey);
  const form = useForm<Typed>({ defaultValues: { language: 'ro', intake: EMPTY_INTAKE } });
  const { register, handleSubmit, setError } = form;
  const { errors } = form.formState;
  const open = useMutation({
    mutationFn: (typed: Typed) =>
      sendJson<AdminServiceOrderDetail>(
        '/api/admin/service-orders',
        { ...typed, email: typed.email.trim() },
        { idempotencyKey },
      ),
    onSuccess: ({ order }) => navigate(`/admin/orders/${order.id}`, { state: AFTER_SAVE }),
    onError(error) {
      for (const name of ['email', 'phone', 'fullName'] as const)
        if (error instanceof ApiFailure && name in error.fields) setError(name, {}, { shouldFocus: true });
    },
  });

  return (
    <FormProvider {...form}>
      <ChangeForm
        change={open}
        onSubmit={handleSubmit((typed) => open.mutate(typed))}
        submit={t('walkIn.submit')}
      >
        <Panel title={t('orders.customer')}>
          <Fields>
            <TextField
              label={texts.name}
              maxLength={200}
              autoComplete="off"
              error={errors.fullName && t('walkIn.needsName')}
              {...register('fullName', { validate: (typed) => typed.trim().length >= 2 })}
            />
            <TextField
              label={texts.phone}
              type="tel"
              maxLength={30}
              autoComplete="off"
              error={errors.phone && t('walkIn.needsPhone')}
              {...register('phone', { validate: (typed) => typed.trim().length >= 6 })}
            />
            <TextField
              label={t('walkIn.email')}
              type="email"
              maxLength={100}
              autoComplete="off"
              error={errors.email && t('walkIn.invalidEmail')}
              {...register('email')}
            />
            <SelectField label={t('walkIn.language')} {...register('language')}>
              <option value="ro">Română</option>
              <option value="en">English</option>
            </SelectField>
            <SelectField wide label={texts.service} {...register('serviceId', { valueAsNumber: true })}>
              {services.map(({ id, name, price }) => (
                <option key={id} value={id}>{`${name} · ${lei(price)}`}</option>
              ))}
            </SelectField>
            <TextArea wide label={t('walkIn.fault')} maxLength={2000} {...register('notes')} />
          </Fields>
        </Panel>
        <Panel title={intake.title}>
          <IntakeFields />
        </Panel>
      </ChangeForm>
    </FormProvider>
  );
}

export function WalkInPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch } = useQuery({
    queryKey: ['services', useLanguage()],
    queryFn: () => getJson<Service[]>('/api/services'),
    placeholderData: keepPreviousData,
  });
  return (
    <Page title={t('walkIn.title')} lead={t('walkIn.lead')} size="dense">
      {data && <WalkInForm services={data} />}
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </Page>
  );
}
