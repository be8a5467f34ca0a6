import type { TypedAddress } from '@rigshop/contracts/orders';
import { isAbroad } from '@rigshop/romania/countries';
import { isTaxNumber } from '@rigshop/romania/tax-numbers';
import { useTranslation } from '@rigshop/shell-api';
import type { Fill } from '@rigshop/ui/company-fill';
import { CompanyLookup } from '@rigshop/ui/company-lookup';
import { Checkbox, Fields, TextField } from '@rigshop/ui/fields';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isWritten, useFields } from '../forms/use-fields';
import { AddressCountry, AddressFields, toFormAddress } from './address-fields';

export const NO_COMPANY = { name: '', cui: '', registerNumber: '' };

/** Whom an invoice goes to. */
export interface Payer {
  asCompany: boolean;
  company: typeof NO_COMPANY;
  billingAddress: TypedAddress;
}

/** The country comes first, since it decides what the number is. */
export function CompanyFields(): ReactNode {
  const { t } = useTranslation('admin');
  const form = useFormContext<Payer>();
  const { field } = useFields(form);
  const { control, setValue, clearErrors, formState } = form;
  const [company, seat] = useWatch({ control, name: ['company', 'billingAddress'] });
  const abroad = isAbroad(seat);
  const isSaved = company.cui !== '' && company.cui === formState.defaultValues?.company?.cui;

  function fill({ address, ...details }: Fill): void {
    for (const [name, value] of Object.entries(details) as [keyof typeof details, string][])
      setValue(`company.${name}`, value, { shouldDirty: true });
    if (address) setValue('billingAddress', toFormAddress(address), { shouldDirty: true });
    clearErrors(['company', 'billingAddress']);
  }
  return (
    <Fields>
      <AddressCountry name="billingAddress" />
      <TextField
        label={abroad ? t('correction.taxNumber') : 'CUI'}
        maxLength={30}
        autoComplete="off"
        {...field(
          'company.cui',
          (number, all) =>
            isTaxNumber(number, isSaved && !all.billingAddress.address ? null : all.billingAddress),
          t(abroad ? 'correction.invalidTaxNumber' : 'correction.invalidCui'),
        )}
      />
      <CompanyLookup
        values={{ ...company, address: abroad ? undefined : seat }}
        country={seat.country}
        onlyOffers={isSaved}
        onFill={fill}
      />
      <TextField label={t('correction.companyName')} maxLength={200} {...field('company.name', isWritten)} />
      <TextField label={t('correction.registerNumber')} maxLength={30} {...field('company.registerNumber')} />
    </Fields>
  );
}

/** Of a new order or job. */
export function PayerFields(): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const { register, control } = useFormContext<Payer>();
  const asCompany = useWatch({ control, name: 'asCompany' });
  return (
    <>
      <Checkbox label={t('correction.asCompany')} {...register('asCompany')} />
      {asCompany && <CompanyFields />}
      <AddressFields name="billingAddress" label={orderText('billingAddress')} withCountry={!asCompany} />
    </>
  );
}
