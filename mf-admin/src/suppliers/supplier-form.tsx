import type { Supplier } from '@rigshop/contracts/catalog';
import { needsOwnRate, SUPPLIER_CURRENCIES } from '@rigshop/contracts/supplier-currencies';
import { isTaxNumber } from '@rigshop/romania/tax-numbers';
import { showToast, useTranslation } from '@rigshop/shell-api';
import type { Fill } from '@rigshop/ui/company-fill';
import { CompanyLookup } from '@rigshop/ui/company-lookup';
import { Checkbox, Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { isFilled } from '../forms/use-fields';
import { readRate, toCall, toValues, type SupplierValues } from './supplier-values';
import { useText } from './texts';

function inOneLine({ address, city, county }: NonNullable<Fill['address']>): string {
  return [...new Set([address, city, county])].filter(Boolean).join(', ').slice(0, 200);
}

/** A supplier's address is one line and it has no register number, so those are kept here as ANAF gave them. */
function SupplierLookup({ savedCui }: { savedCui?: string | null }): ReactNode {
  const { control, setValue, clearErrors } = useFormContext<SupplierValues>();
  const [cui, name, address] = useWatch({ control, name: ['cui', 'name', 'address'] });
  const [given, setGiven] = useState<Fill>({});
  if (cui === savedCui) return null;

  function fill(details: Fill): void {
    setGiven({ ...given, ...details });
    const texts = { ...details, address: details.address && inOneLine(details.address) };
    for (const field of ['cui', 'name', 'address'] as const)
      if (texts[field] !== undefined) setValue(field, texts[field], { shouldDirty: true });
    clearErrors(['cui', 'name']);
  }
  const seat =
    given.address && inOneLine(given.address) === address ? given.address : { address, city: '', county: '' };
  return (
    <CompanyLookup
      values={{ cui, name, registerNumber: given.registerNumber ?? '', address: seat }}
      onFill={fill}
    />
  );
}

/** Changes `supplier`, or adds one. */
export function SupplierForm({
  supplier,
  onDone,
}: {
  supplier?: Supplier;
  onDone: (saved: Supplier) => unknown;
}): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const editing = useEdit({
    stored: supplier,
    toValues,
    toCall,
    done: supplier ? admin('saved') : '',
    onDone(saved) {
      if (!supplier) showToast(t(saved.isNew ? 'added' : 'known'));
      return onDone(saved);
    },
  });
  const { register, control } = editing.form;
  const { field, filled, whole } = editing;
  const currency = useWatch({ control, name: 'currency' });
  const labels = t('fields');
  return (
    <EditForm editing={editing} labels={labels}>
      <Fields>
        <TextField
          wide
          label={labels.cui}
          maxLength={32}
          autoComplete="off"
          {...field('cui', (cui) => !isFilled(cui) || isTaxNumber(cui, null), t('invalidCui'))}
        />
        <SupplierLookup savedCui={supplier?.cui} />
        <TextField wide label={labels.name} maxLength={120} {...filled('name')} />
        <TextField wide label={labels.address} maxLength={200} {...field('address')} />
        <TextField
          label={labels.email}
          type="email"
          maxLength={254}
          {...field('email', (email) => !isFilled(email) || isEmail(email), t('invalidEmail'))}
        />
        <TextField label={labels.phone} type="tel" maxLength={30} {...field('phone')} />
        <SelectField label={labels.language} options={t('languages')} {...register('language')} />
        <SelectField
          label={labels.currency}
          options={SUPPLIER_CURRENCIES.map((code): [string, string] => [code, code])}
          {...register('currency')}
        />
        {needsOwnRate(currency) && (
          <TextField
            wide
            label={t('rateOf', { currency })}
            inputMode="decimal"
            {...field(
              'rate',
              (rate, all) => !needsOwnRate(all.currency) || readRate(rate) !== null,
              t('invalidRate'),
            )}
          />
        )}
        <TextField label={labels.leadDays} {...whole('leadDays', 0, 365)} />
        <TextField label={labels.freshHours} {...whole('freshHours', 1, 2160)} />
      </Fields>
      <div>
        <Checkbox label={labels.sellsFromStock} {...register('sellsFromStock')} />
        <Hint>{t('sellsHint')}</Hint>
      </div>
    </EditForm>
  );
}
