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

/** `onAddressFilled` lets a form that hides the billing address show it. */
export function CompanyFields({ onAddressFilled }: { onAddressFilled?: () => void }): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<BuyerForm>();
  const { register, control, setValue, clearErrors } = useFormContext<BuyerForm>();
  const [asCompany, company, billing] = useWatch({ control, name: ['asCompany', 'company', 'billing'] });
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
    <>
      <Checkbox label={t('billing.asCompany')} {...register('asCompany')} />
      {asCompany && (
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
          <TextField
            label={t('billing.registerNumber')}
            maxLength={30}
            {...field('company.registerNumber')}
          />
        </Fields>
      )}
    </>
  );
}
