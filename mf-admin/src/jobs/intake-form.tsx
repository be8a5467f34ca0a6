import type { AdminServiceOrder, NewIntake } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { useJobText } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { useFields } from '../forms/use-fields';

export const EMPTY_INTAKE: NewIntake = { device: '', serial: '', condition: '', accessories: '' };

interface Typed {
  intake: NewIntake;
}

export function IntakeFields(): ReactNode {
  const { t } = useTranslation('admin');
  const jobText = useJobText();
  const { field, filled } = useFields(useFormContext<Typed>());
  return (
    <>
      <Fields>
        <TextField label={jobText('intake.device')} maxLength={200} {...filled('intake.device')} />
        <TextField
          label={jobText('intake.serial')}
          maxLength={60}
          autoComplete="off"
          {...field('intake.serial')}
        />
        <TextArea label={jobText('intake.condition')} maxLength={1000} {...field('intake.condition')} />
        <TextArea label={jobText('intake.accessories')} maxLength={1000} {...field('intake.accessories')} />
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

function toCall(opened: AdminServiceOrder, { intake }: Typed): Call {
  const body = differences(opened.intake ?? NOT_TAKEN_IN, intake);
  return api('POST /admin/service-orders/:orderId/intake', { params: { orderId: opened.id }, body });
}

export function IntakeForm({ job, onDone }: { job: AdminServiceOrder; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const editing = useEdit({ stored: job, toValues, toCall, done: t('job.done.intake'), onDone });
  return (
    <EditForm editing={editing} labels={useJobText()('intake')}>
      <IntakeFields />
    </EditForm>
  );
}
