import { COUNTIES } from '@rigshop/romania/counties';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, SelectField, TextField, type Labels } from '@rigshop/ui/fields';
import { TownField } from '@rigshop/ui/town-field';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { asksForSector, type FormAddress } from './address';
import { atLeast, useField } from './use-field';

type Addresses = Record<'shipping' | 'billing', FormAddress>;

const SECTORS = [1, 2, 3, 4, 5, 6].map((number) => `Sector ${number}`);

export function AddressFields({ kind, label }: { kind: 'shipping' | 'billing'; label: string }): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<Addresses>();
  const choices = (names: string[]): Labels => [
    ['', t('address.choose')],
    ...names.map((name): [string, string] => [name, name]),
  ];
  const { control, setValue } = useFormContext<Addresses>();
  const [county, city] = useWatch({ control, name: [`${kind}.county`, `${kind}.city`] });
  return (
    <Fields label={label}>
      <TextField
        wide
        label={t('address.address')}
        autoComplete={`${kind} address-line1`}
        maxLength={150}
        {...field(`${kind}.address`, atLeast(5, kind))}
      />
      <SelectField
        label={t('address.county')}
        autoComplete={`${kind} address-level1`}
        {...field(`${kind}.county`, atLeast(2, 'choose'))}
        options={choices(Object.values(COUNTIES))}
      />
      {asksForSector(county) ? (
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
    </Fields>
  );
}
