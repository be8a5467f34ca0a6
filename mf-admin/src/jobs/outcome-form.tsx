import type { AdminServiceOrder, ClaimOutcome } from '@rigshop/contracts/orders';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { useJobText } from '@rigshop/ui/job-texts';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';
import { parseSerials } from '../orders/serials';
import { PartsFields, toParts, type TypedPart } from './parts-fields';

interface Typed {
  outcome: ClaimOutcome;
  reason: string;
  parts: TypedPart[];
  replacementSerial: string;
}

const START: Typed = { outcome: 'repair', reason: '', parts: [], replacementSerial: '' };

function takesParts(outcome: ClaimOutcome): outcome is 'repair' | 'replacement' {
  return outcome === 'repair' || outcome === 'replacement';
}

function toOutcome({
  outcome,
  reason,
  parts,
  replacementSerial,
}: Typed): BodyOf<'POST /admin/service-orders/:orderId/outcome'> {
  const serials = (at: number): string[] => parseSerials((outcome === 'repair' && parts[at]?.serials) || '');
  return {
    outcome,
    reason,
    parts: toParts(takesParts(outcome) ? parts : []).map((part, at) => ({ ...part, serials: serials(at) })),
    replacementSerial: outcome === 'replacement' ? replacementSerial : undefined,
  };
}

interface OutcomeProps {
  jobId: string;
  claim: NonNullable<AdminServiceOrder['claim']>;
  onDone: () => void;
}

export function OutcomeForm({ jobId, claim, onDone }: OutcomeProps): ReactNode {
  const { t } = useTranslation('admin');
  const jobText = useJobText();
  const conclude = useChangeForm(
    START,
    (typed) =>
      api('POST /admin/service-orders/:orderId/outcome', {
        params: { orderId: jobId },
        body: toOutcome(typed),
      }),
    t('job.done.outcome'),
    onDone,
  );
  const { field, form } = conclude;
  const outcome = useWatch({ control: form.control, name: 'outcome' });
  return (
    <ChangeForm
      change={conclude}
      submit={t('outcome.send')}
      meanings={{ out_of_stock: t('outcome.noStock'), not_on_sale: t('outcome.noStock') }}
    >
      <SelectField
        label={jobText('claim.outcome')}
        {...field('outcome')}
        options={jobText('claim.outcomes')}
      />
      {outcome === 'refund' && (
        <Notice tone="info">
          {t('outcome.refundFirst')}{' '}
          <Link to={`/admin/orders/${claim.orderId}`}>{t('order.title.product', { id: claim.orderId })}</Link>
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
      {takesParts(outcome) && (
        <PartsFields legend={t(`outcome.parts.${outcome}`)} areFitted={outcome === 'repair'} />
      )}
      <TextArea
        label={t(outcome === 'rejection' ? 'outcome.why' : 'job.forCustomer')}
        maxLength={1000}
        {...field('reason', (typed, all) => all.outcome !== 'rejection' || isFilled(typed))}
      />
      <Hint>{t('outcome.text')}</Hint>
    </ChangeForm>
  );
}
