import type { SupplierName } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import { defineTexts } from '@rigshop/ui/define-texts';
import { Failure } from '@rigshop/ui/failure';
import { SelectField } from '@rigshop/ui/fields';
import { usePage } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { Finder } from '../forms/finder';

const LISTED = 200;

const useText = defineTexts({
  en: {
    supplier: 'Supplier',
    choose: 'Choose a supplier',
    noneYet: 'There are no suppliers yet',
    search: 'Search the other suppliers',
    noMatch: 'No supplier has this name or CUI.',
  },
  ro: {
    supplier: 'Furnizor',
    choose: 'Alege un furnizor',
    noneYet: 'Nu există încă furnizori',
    search: 'Caută printre ceilalți furnizori',
    noMatch: 'Niciun furnizor nu are acest nume sau CUI.',
  },
} as const);

type Chosen = Pick<SupplierName, 'id' | 'name'>;

interface SupplierPickerProps {
  value: Chosen | null;
  onChange: (supplier: Chosen | null) => void;
  label?: string;
  error?: string;
}

/** It reads only names, so a clerk can use it. */
export function SupplierPicker({ value, onChange, label, error }: SupplierPickerProps): ReactNode {
  const t = useText();
  const query = usePage(api('GET /admin/supplier-names', { query: { limit: LISTED } }));
  const listed: Chosen[] = query.data?.rows ?? [];
  const choices = value && !listed.some(({ id }) => id === value.id) ? [value, ...listed] : listed;
  return (
    <>
      <SelectField
        label={label ?? t('supplier')}
        error={error}
        value={value?.id ?? ''}
        onChange={({ target }) => onChange(choices.find(({ id }) => String(id) === target.value) ?? null)}
        options={choices.map(({ id, name }): [string, string] => [String(id), name])}
      >
        <option value="">{t(query.data?.total === 0 ? 'noneYet' : 'choose')}</option>
      </SelectField>
      <Failure error={query.error} onRetry={query.refetch} />
      {(query.data?.total ?? 0) > LISTED && (
        <Finder<SupplierName>
          label={t('search')}
          none={t('noMatch')}
          toCall={(search) => api('GET /admin/supplier-names', { query: search })}
          describe={({ name, cui }) => [name, cui ?? '']}
          onChoose={onChange}
        />
      )}
    </>
  );
}
