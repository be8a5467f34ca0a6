import type { AdminServiceOrder, NewIntake } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { useJobTexts } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { FormProvider, useFormContext, useFormState } from 'react-hook-form';
import { isFilled } from '../forms/change-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { useJobCall } from './use-job-change';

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

const NOT_TAKEN_IN = { device: null, serial: null, condition: null, accessories: null };

function toValues({ intake, claim }: AdminServiceOrder): Typed {
  const claimed = { ...EMPTY_INTAKE, device: claim?.itemName ?? '', serial: claim?.serial ?? '' };
  const { device, serial, condition, accessories } = intake ?? claimed;
  return { intake: { device, serial, condition, accessories } };
}

export function IntakeForm({ job, onDone }: { job: AdminServiceOrder; onDone: () => void }): ReactNode {
  const { device, serial, condition, accessories } = useJobTexts().intake;
  const editing = useEdit({
    ...useJobCall(job.id, 'intake', onDone),
    stored: job,
    toValues,
    toEdit: (opened, { intake }) => differences(opened.intake ?? NOT_TAKEN_IN, intake),
  });
  return (
    <FormProvider {...editing.form}>
      <EditForm editing={editing} labels={{ device, serial, condition, accessories }}>
        <IntakeFields />
      </EditForm>
    </FormProvider>
  );
}
