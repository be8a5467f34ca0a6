import type { SupplierClaim, SupplierClaimEdit, SupplierClaimStep } from '@rigshop/contracts/catalog';
import { parseLei, toRon } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Checkbox, Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { Controller } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';
import { SupplierPicker } from '../suppliers/supplier-picker';
import { useText } from './texts';

interface FormProps {
  claim: SupplierClaim;
  onDone: () => void;
}

type Details = Record<'invoiceNumber' | 'rmaNumber' | 'awb' | 'sentOn' | 'dueOn' | 'fault', string> & {
  supplier: { id: number; name: string } | null;
};

function detailsOf({
  supplier,
  invoiceNumber,
  rmaNumber,
  awb,
  sentOn,
  dueOn,
  fault,
}: SupplierClaim): Details {
  return { supplier, invoiceNumber, rmaNumber, awb, sentOn: sentOn ?? '', dueOn: dueOn ?? '', fault };
}

/** Only what was changed, so that a colleague's edit of another field stands. */
function changesOf(opened: Details, typed: Details): SupplierClaimEdit {
  const changed = (name: Exclude<keyof Details, 'supplier'>): string | undefined =>
    typed[name] === opened[name] ? undefined : typed[name];
  return {
    supplierId: typed.supplier?.id === opened.supplier?.id ? undefined : typed.supplier?.id,
    invoiceNumber: changed('invoiceNumber'),
    rmaNumber: changed('rmaNumber'),
    awb: changed('awb'),
    sentOn: changed('sentOn') || undefined,
    dueOn: changed('dueOn') || undefined,
    fault: changed('fault'),
  };
}

/** With `sends`, saving it also marks the unit as sent. */
export function DetailsForm({ claim, sends, onDone }: FormProps & { sends?: boolean }): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const [opened] = useState(() => detailsOf(claim));
  const [today] = useState(() => dayOf(new Date()));
  const params = { id: claim.id };
  const save = useChangeForm(
    { ...opened, ...(sends && { sentOn: today }) },
    (typed): Call => {
      const body = changesOf(opened, typed);
      return sends
        ? api('POST /admin/supplier-claims/:id/steps', { params, body: { ...body, state: 'sent' } })
        : api('PATCH /admin/supplier-claims/:id', { params, body });
    },
    admin('saved'),
    onDone,
  );
  const { field, filled, form } = save;
  return (
    <ChangeForm change={save} submit={sends ? t('step.sent') : admin('save')}>
      <Controller
        control={form.control}
        name="supplier"
        rules={{ required: sends && admin('required') }}
        render={({ field: { value, onChange }, fieldState }) => (
          <SupplierPicker value={value} onChange={onChange} error={fieldState.error?.message} />
        )}
      />
      <Fields>
        <TextField label={t('invoice')} maxLength={200} {...field('invoiceNumber')} />
        <TextField label={t('rma')} maxLength={60} autoComplete="off" {...field('rmaNumber')} />
        <TextField label="AWB" maxLength={60} autoComplete="off" {...field('awb')} />
      </Fields>
      {(sends || claim.sentOn) && (
        <Fields>
          <TextField type="date" label={t('sentOn')} {...filled('sentOn')} />
          <TextField type="date" label={t('dueOn')} {...field('dueOn')} />
        </Fields>
      )}
      {sends ? (
        <Hint>{`${t('dueHint')} ${t('effect.sent')}`}</Hint>
      ) : (
        <TextArea label={t('fault')} rows={3} maxLength={1000} {...filled('fault')} />
      )}
    </ChangeForm>
  );
}

export function EndForm({ claim, state, onDone }: FormProps & { state: SupplierClaimStep }): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const { id, serial, isBuyers } = claim;
  const end = useChangeForm(
    { newSerial: '', isSound: false, note: '' },
    (typed) => api('POST /admin/supplier-claims/:id/steps', { params: { id }, body: { ...typed, state } }),
    admin('saved'),
    onDone,
  );
  const staysAway = state === 'credited' || state === 'cancelled';
  return (
    <ChangeForm change={end} submit={admin('record')}>
      <Hint>{isBuyers && !staysAway ? t('buyers') : t(`effect.${state}`)}</Hint>
      {state === 'replaced' && (
        <TextField
          label={t('newSerial')}
          maxLength={60}
          autoComplete="off"
          {...end.field('newSerial', (typed) => !serial || isFilled(typed))}
        />
      )}
      {state === 'refused' && !isBuyers && (
        <Checkbox label={t('isSound')} {...end.form.register('isSound')} />
      )}
      <TextField label={t('note')} maxLength={200} {...end.field('note')} />
    </ChangeForm>
  );
}

export function CreditForm({ claim: { id }, onDone }: FormProps): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const save = useChangeForm(
    { amount: '' },
    ({ amount }) =>
      api('PUT /admin/supplier-claims/:id/credit', {
        params: { id },
        body: { amount: toRon(parseLei(amount) ?? 0) },
      }),
    admin('saved'),
    onDone,
  );
  return (
    <ChangeForm change={save} submit={admin('save')}>
      <TextField label={t('creditField')} {...save.amount('amount')} />
    </ChangeForm>
  );
}
