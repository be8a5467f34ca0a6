import type { TypedAddress } from '@rigshop/contracts/orders';
import { hasNeededSector, isPostcode } from '@rigshop/romania/address';
import { COUNTIES } from '@rigshop/romania/counties';
import { isAbroad, ROMANIA } from '@rigshop/romania/countries';
import { useTranslation } from '@rigshop/shell-api';
import { CountryField } from '@rigshop/ui/country-field';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { TownField } from '@rigshop/ui/town-field';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isWritten, useFields } from '../forms/use-fields';

type Name = 'address' | 'shippingAddress' | 'billingAddress';
type Addresses = Record<Name, TypedAddress>;

export const NO_ADDRESS: TypedAddress = { address: '', city: '', county: '', country: ROMANIA, postcode: '' };

/** With every part, as a form holds it. */
export function toFormAddress(address: TypedAddress | null): TypedAddress {
  return { ...NO_ADDRESS, ...address };
}

/** As an order gives it, so that the two can be compared. */
export function fromFormAddress({ address, city, county, country, postcode }: TypedAddress): TypedAddress {
  return { address, city, county, ...(isAbroad({ country }) && { country }), ...(postcode && { postcode }) };
}

export function AddressCountry({ name }: { name: Name }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, control, setValue, clearErrors } = useFormContext<Addresses>();
  const address = useWatch({ control, name });
  /** A county is no region, and a region such as `CT` must not pass for a county. */
  function onChange({ target }: ChangeEvent<HTMLSelectElement>): void {
    if (isAbroad({ country: target.value }) !== isAbroad(address)) setValue(`${name}.county`, '');
    clearErrors();
  }
  return <CountryField label={t('correction.country')} {...register(`${name}.country`, { onChange })} />;
}

interface AddressProps {
  name: Name;
  label?: string;
  /** Only a billing address may be abroad. */
  withCountry?: boolean;
  /** An address that is still as the form found it passes unchecked, even an empty one. */
  mayStay?: boolean;
}

/** An address of the form around it, with the towns that the couriers list. */
export function AddressFields({ name, label, withCountry, mayStay }: AddressProps): ReactNode {
  const { t } = useTranslation('admin');
  const form = useFormContext<Addresses>();
  const fields = useFields(form);
  const address = useWatch({ control: form.control, name });
  // An order that came through the API may name a county in its own way.
  const [ownCounty] = useState(isAbroad(address) ? '' : address.county);
  const counties = [...new Set([...Object.values(COUNTIES), ownCounty])].filter(Boolean);
  const checks = {
    address: (typed: TypedAddress) => isWritten(typed.address),
    city: (typed: TypedAddress) =>
      hasNeededSector(typed) ? isWritten(typed.city) : t('newOrder.needsSector'),
    county: (typed: TypedAddress) => isAbroad(typed) || isWritten(typed.county),
    postcode: (typed: TypedAddress) => isPostcode(typed) || t('correction.invalidPostcode'),
  };
  const stays = (typed: TypedAddress): boolean =>
    !!mayStay && JSON.stringify(typed) === JSON.stringify(form.formState.defaultValues?.[name]);
  const field = (part: keyof typeof checks): { label: string } => ({
    label: t(`correction.${part}`),
    ...fields.field(`${name}.${part}`, (_typed, all) => stays(all[name]) || checks[part](all[name])),
  });
  return (
    <Fields label={label}>
      <TextField wide maxLength={150} autoComplete="off" {...field('address')} />
      {isAbroad(address) ? (
        <>
          <TextField
            maxLength={50}
            autoComplete="off"
            {...field('city')}
            label={t('correction.cityAbroad')}
          />
          <TextField maxLength={50} autoComplete="off" {...field('county')} label={t('correction.region')} />
        </>
      ) : (
        <>
          <SelectField {...field('county')}>
            <option value="">{t('newOrder.chooseCounty')}</option>
            {counties.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </SelectField>
          <TownField
            maxLength={50}
            county={address.county}
            value={address.city}
            onSuggested={(town) => form.setValue(`${name}.city`, town, { shouldValidate: true })}
            {...field('city')}
          />
        </>
      )}
      <TextField maxLength={20} autoComplete="off" {...field('postcode')} />
      {withCountry && <AddressCountry name={name} />}
    </Fields>
  );
}
