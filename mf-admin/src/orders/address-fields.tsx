import type { TypedAddress } from '@rigshop/contracts/orders';
import { hasNeededSector } from '@rigshop/romania/address';
import { COUNTIES } from '@rigshop/romania/counties';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { TownField } from '@rigshop/ui/town-field';
import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isWritten, useFields } from '../forms/use-fields';

type Name = 'address' | 'shippingAddress' | 'billingAddress';

export const NO_ADDRESS: TypedAddress = { address: '', city: '', county: '' };

/** An address of the form around it, with the towns that the couriers list. */
export function AddressFields({ name, label }: { name: Name; label?: string }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useFormContext<Record<Name, TypedAddress>>();
  const fields = useFields(form);
  const { county, city } = useWatch({ control: form.control, name });
  // An order that came through the API may name a county in its own way.
  const [counties] = useState(() => [...new Set([...Object.values(COUNTIES), county])].filter(Boolean));
  const field = (part: 'address' | 'city' | 'county'): { label: string } => ({
    label: t(`correction.${part}`),
    ...fields.field(`${name}.${part}`, (typed, all) =>
      part === 'city' && !hasNeededSector(all[name]) ? t('newOrder.needsSector') : isWritten(typed),
    ),
  });
  return (
    <Fields label={label}>
      <TextField wide maxLength={150} autoComplete="off" {...field('address')} />
      <SelectField {...field('county')}>
        <option value="">{t('newOrder.chooseCounty')}</option>
        {counties.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </SelectField>
      <TownField
        maxLength={50}
        county={county}
        value={city}
        onSuggested={(town) => form.setValue(`${name}.city`, town, { shouldValidate: true })}
        {...field('city')}
      />
    </Fields>
  );
}
