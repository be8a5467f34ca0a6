import { isAbroad } from '@rigshop/romania/countries';
import { isTaxNumber } from '@rigshop/romania/tax-numbers';
import { useTranslation } from '@rigshop/shell-api';
import type { Fill } from '@rigshop/ui/company-fill';
import { CompanyLookup } from '@rigshop/ui/company-lookup';
import { Checkbox, Fields, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { toFormAddress, toTypedAddress } from './address';
import { BillingCountry } from './address-fields';
import type { BuyerForm } from './buyer';
import { atLeast, useField } from './use-field';

interface CompanyProps {
  /** Lets a form that hides the billing address show it. */
  onAddressFilled?: () => void;
}

export function CompanyDetails({ onAddressFilled }: CompanyProps): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<BuyerForm>();
  const { control, setValue, clearErrors } = useFormContext<BuyerForm>();
  const [company, billing] = useWatch({ control, name: ['company', 'billing'] });
  const abroad = isAbroad(billing);

  function fill({ address, ...details }: Fill): void {
    for (const [name, value] of Object.entries(details) as [keyof typeof details, string][]) {
      setValue(`company.${name}`, value);
      clearErrors(`company.${name}`);
    }
    if (!address) return;
    setValue('billing', toFormAddress(address));
    clearErrors('billing');
    onAddressFilled?.();
  }
  return (
    <Fields>
      <BillingCountry />
      <TextField
        label={t(abroad ? 'billing.taxNumber' : 'billing.cui')}
        maxLength={30}
        {...field('company.cui', {
          accepts: (number) => isTaxNumber(number, billing),
          otherwise: abroad ? 'taxNumber' : 'cui',
        })}
      />
      <CompanyLookup
        values={{
          ...company,
          address: abroad ? undefined : { postcode: '', ...toTypedAddress(billing) },
        }}
        country={billing.country}
        onFill={fill}
      />
      <TextField
        label={t('billing.companyName')}
        autoComplete="organization"
        maxLength={200}
        {...field('company.name', atLeast(2, 'companyName'))}
      />
      <TextField label={t('billing.registerNumber')} maxLength={30} {...field('company.registerNumber')} />
    </Fields>
  );
}

export function CompanyFields(props: CompanyProps): ReactNode {
  const { t } = useTranslation('checkout');
  const { register, control } = useFormContext<BuyerForm>();
  const asCompany = useWatch({ control, name: 'asCompany' });
  return (
    <>
      <Checkbox label={t('billing.asCompany')} {...register('asCompany')} />
      {asCompany && <CompanyDetails {...props} />}
    </>
  );
}
