import { isPostcode } from '@rigshop/romania/address';
import { COUNTIES } from '@rigshop/romania/counties';
import { isAbroad } from '@rigshop/romania/countries';
import { useTranslation } from '@rigshop/shell-api';
import { CountryField } from '@rigshop/ui/country-field';
import { Fields, SelectField, TextField, type Labels } from '@rigshop/ui/fields';
import { TownField } from '@rigshop/ui/town-field';
import type { ChangeEvent, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { asksForSector, type FormAddress } from './address';
import type { BuyerForm } from './buyer';
import { atLeast, useField } from './use-field';

type Kind = 'shipping' | 'billing';
type Addresses = Record<Kind, FormAddress>;

const SECTORS = [1, 2, 3, 4, 5, 6].map((number) => `Sector ${number}`);

export function BillingCountry(): ReactNode {
  const { t } = useTranslation('checkout');
  const { register, control, setValue, clearErrors } = useFormContext<BuyerForm>();
  const country = useWatch({ control, name: 'billing.country' });
  /** A county is no region, and a region such as `CT` must not pass for a county. */
  function onChange({ target }: ChangeEvent<HTMLSelectElement>): void {
    if (isAbroad({ country: target.value }) !== isAbroad({ country })) setValue('billing.county', '');
    clearErrors(['billing', 'company.cui']);
  }
  return (
    <CountryField
      label={t('address.country')}
      autoComplete="billing country"
      {...register('billing.country', { onChange })}
    />
  );
}

function PlaceInRomania({ kind }: { kind: Kind }): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<Addresses>();
  const choices = (names: string[]): Labels => [
    ['', t('address.choose')],
    ...names.map((name): [string, string] => [name, name]),
  ];
  const { control, setValue } = useFormContext<Addresses>();
  const [county, city] = useWatch({ control, name: [`${kind}.county`, `${kind}.city`] });
  return (
    <>
      <SelectField
        label={t('address.county')}
        autoComplete={`${kind} address-level1`}
        {...field(`${kind}.county`, atLeast(2, 'choose'))}
        options={choices(Object.values(COUNTIES))}
      />
      {asksForSector({ county }) ? (
        <SelectField
          label={t('address.sector')}
          {...field(`${kind}.sector`, atLeast(2, 'choose'))}
          options={choices(SECTORS)}
        />
      ) : (
        <TownField
          county={county}
          value={city}
          onSuggested={(town) => setValue(`${kind}.city`, town, { shouldValidate: true })}
          label={t('address.city')}
          autoComplete={`${kind} address-level2`}
          maxLength={50}
          {...field(`${kind}.city`, atLeast(2, 'city'))}
        />
      )}
    </>
  );
}

function PlaceAbroad(): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<Addresses>();
  return (
    <>
      <TextField
        label={t('address.city')}
        autoComplete="billing address-level2"
        maxLength={50}
        {...field('billing.city', atLeast(2, 'city'))}
      />
      <TextField
        label={t('address.region')}
        autoComplete="billing address-level1"
        maxLength={50}
        {...field('billing.county')}
      />
    </>
  );
}

/** Only a billing address has a country. A company chooses it earlier, since it decides what its number is. */
export function AddressFields({ kind, label }: { kind: Kind; label: string }): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<Addresses>();
  const [country, asCompany] = useWatch<Addresses & BuyerForm, [`${Kind}.country`, 'asCompany']>({
    name: [`${kind}.country`, 'asCompany'],
  });
  const accepts = (postcode: string): boolean => isPostcode({ country, postcode });
  return (
    <Fields label={label}>
      <TextField
        wide
        label={t('address.address')}
        autoComplete={`${kind} address-line1`}
        maxLength={150}
        {...field(`${kind}.address`, atLeast(5, isAbroad({ country }) ? 'street' : kind))}
      />
      {isAbroad({ country }) ? <PlaceAbroad /> : <PlaceInRomania kind={kind} />}
      <TextField
        label={t('address.postcode')}
        autoComplete={`${kind} postal-code`}
        maxLength={20}
        {...field(`${kind}.postcode`, { accepts, otherwise: 'postcode' })}
      />
      {kind === 'billing' && !asCompany && <BillingCountry />}
    </Fields>
  );
}
