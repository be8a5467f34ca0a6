import type { ChangeToMany } from '@rigshop/contracts/catalog';
import { sendJson, showToast, useTranslation } from '@rigshop/shell-api';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm, isWholeBetween } from '../../forms/change-form';
import { CategoryOptions, useCategories } from '../categories/use-categories';
import { readNumber } from '../product/attribute-values';
import type { en } from '../texts';

/** Products by their ids, or all that some filters give. */
export type Chosen = { ids: number[] } | { matching: Record<string, string> };

interface Values {
  action: keyof typeof en.products.bulk.actions;
  category: string;
  number: string;
}

const MOST = { raise: 100, lower: 90, warrantyMonths: 120, lowStockLevel: 1_000_000 };

function changeOf({ action, category, number }: Values): ChangeToMany {
  const value = readNumber(number);
  if (action === 'feature' || action === 'unfeature') return { featured: action === 'feature' };
  if (action === 'raise' || action === 'lower') return { pricePercent: action === 'raise' ? value : -value };
  if (action === 'warrantyMonths' || action === 'lowStockLevel') return { [action]: value };
  return action === 'category' ? { category: category || null } : { status: action };
}

export function useBulkChange(
  chosen: Chosen,
  onDone: () => void,
): UseMutationResult<{ changed: number }, Error, ChangeToMany> {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (change) => sendJson<{ changed: number }>('/api/admin/products/bulk', { ...chosen, change }),
    async onSuccess({ changed }) {
      await queries.invalidateQueries({ queryKey: ['list'] });
      showToast(t('products.bulk.done', { count: changed }));
      onDone();
    },
  });
}

export function BulkForm({ chosen, onDone }: { chosen: Chosen; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const { data: categories = [] } = useCategories();
  const { register, handleSubmit, control, formState } = useForm<Values>({
    defaultValues: { action: 'published', category: '', number: '' },
    shouldUnregister: true,
  });
  const action = useWatch({ control, name: 'action' });
  const apply = useBulkChange(chosen, onDone);

  return (
    <ChangeForm
      change={apply}
      onSubmit={handleSubmit((values) => apply.mutate(changeOf({ ...values, number: values.number ?? '' })))}
      submit={t('products.bulk.apply')}
    >
      <SelectField label={t('products.bulk.what')} {...register('action')}>
        {Object.entries(t('products.bulk.actions', { returnObjects: true })).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {action === 'category' && (
        <SelectField label={t('product.fields.category')} {...register('category')}>
          <CategoryOptions categories={categories} />
        </SelectField>
      )}
      {(action === 'raise' || action === 'lower') && (
        <TextField
          label={t('products.bulk.percent')}
          inputMode="decimal"
          error={formState.errors.number && t('products.bulk.invalidPercent', { max: MOST[action] })}
          {...register('number', {
            validate: (typed) => readNumber(typed) > 0 && readNumber(typed) <= MOST[action],
          })}
        />
      )}
      {(action === 'warrantyMonths' || action === 'lowStockLevel') && (
        <TextField
          label={t(`product.fields.${action}`)}
          inputMode="numeric"
          error={formState.errors.number && t('wholeBetween', { min: 0, max: MOST[action] })}
          {...register('number', { validate: isWholeBetween(0, MOST[action]) })}
        />
      )}
    </ChangeForm>
  );
}
