import type { AdminServiceOrder, NewIntake } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { useJobTexts } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { FormProvider, useForm, useFormContext, useFormState } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { useJobChange } from './use-job-change';

export const EMPTY_INTAKE: NewIntake = { device: '', serial: '', condition: '', accessories: '' };

interface Typed {
  intake: NewIntake;
}

export function IntakeFields(): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useJobTexts().intake;
  const { register } = useFormContext<Typed>();
  const { errors } = useFormState<Typed>();
  return (
    <>
      <Fields>
        <TextField
          label={texts.device}
          maxLength={200}
          error={errors.intake?.device && t('required')}
          {...register('intake.device', { validate: isFilled })}
        />
        <TextField label={texts.serial} maxLength={60} autoComplete="off" {...register('intake.serial')} />
        <TextArea label={texts.condition} maxLength={1000} {...register('intake.condition')} />
        <TextArea label={texts.accessories} maxLength={1000} {...register('intake.accessories')} />
      </Fields>
      <Hint>{t('job.intakeText')}</Hint>
    </>
  );
}

export function IntakeForm({ job, onDone }: { job: AdminServiceOrder; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const claimed = { ...EMPTY_INTAKE, device: job.claim?.itemName ?? '', serial: job.claim?.serial ?? '' };
  const { device, serial, condition, accessories } = job.intake ?? claimed;
  const form = useForm<Typed>({ defaultValues: { intake: { device, serial, condition, accessories } } });
  const takeIn = useJobChange<NewIntake>(job.id, 'intake', onDone);
  return (
    <FormProvider {...form}>
      <ChangeForm
        change={takeIn}
        onSubmit={form.handleSubmit(({ intake }) => takeIn.mutate(intake))}
        submit={t('save')}
      >
        <IntakeFields />
      </ChangeForm>
    </FormProvider>
  );
}
