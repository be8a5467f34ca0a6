import type { AdminServiceOrder, ClaimOutcome } from '@rigshop/contracts/orders';
import { Link, useTranslation } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import { SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { useJobText } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { Options } from '../forms/options';
import { isFilled, useFields } from '../forms/use-fields';
import { parseSerials } from '../orders/serials';
import { PartsFields, toParts, type TypedPart } from './parts-fields';
import { useJobChange } from './use-job-change';

interface Typed {
  outcome: ClaimOutcome;
  reason: string;
  parts: TypedPart[];
  replacementSerial: string;
}

interface OutcomeProps {
  jobId: string;
  claim: NonNullable<AdminServiceOrder['claim']>;
  onDone: () => void;
}

export function OutcomeForm({ jobId, claim, onDone }: OutcomeProps): ReactNode {
  const { t } = useTranslation('admin');
  const jobText = useJobText();
  const form = useForm<Typed>({
    defaultValues: { outcome: 'repair', reason: '', parts: [], replacementSerial: '' },
  });
  const { register, control, handleSubmit } = form;
  const { field } = useFields(form);
  const outcome = useWatch({ control, name: 'outcome' });
  const takesParts = outcome === 'repair' || outcome === 'replacement';
  const conclude = useJobChange(jobId, 'outcome', onDone);
  const submit = handleSubmit(({ reason, parts, replacementSerial }) => {
    const serials = (at: number): string[] =>
      parseSerials((outcome === 'repair' && parts[at]?.serials) || '');
    const used = toParts(takesParts ? parts : []).map((part, at) => ({ ...part, serials: serials(at) }));
    conclude.mutate({
      outcome,
      reason,
      parts: used,
      ...(outcome === 'replacement' && { replacementSerial }),
    });
  });

  return (
    <FormProvider {...form}>
      <ChangeForm
        change={conclude}
        onSubmit={submit}
        submit={t('outcome.send')}
        meanings={{ out_of_stock: t('outcome.noStock'), not_on_sale: t('outcome.noStock') }}
      >
        <SelectField label={jobText('claim.outcome')} {...register('outcome')}>
          <Options of={jobText('claim.outcomes')} />
        </SelectField>
        {outcome === 'refund' && (
          <Notice tone="info">
            {t('outcome.refundFirst')}{' '}
            <Link to={`/admin/orders/${claim.orderId}`}>
              {t('order.title.product', { id: claim.orderId })}
            </Link>
          </Notice>
        )}
        {outcome === 'replacement' && (
          <TextField
            label={jobText('claim.newSerial')}
            maxLength={60}
            autoComplete="off"
            {...field('replacementSerial', (typed) => !claim.serial || isFilled(typed))}
          />
        )}
        {takesParts && (
          <PartsFields legend={t(`outcome.parts.${outcome}`)} areFitted={outcome === 'repair'} />
        )}
        <TextArea
          label={t(outcome === 'rejection' ? 'outcome.why' : 'job.forCustomer')}
          maxLength={1000}
          {...field('reason', (typed, all) => all.outcome !== 'rejection' || isFilled(typed))}
        />
        <Hint>{t('outcome.text')}</Hint>
      </ChangeForm>
    </FormProvider>
  );
}
