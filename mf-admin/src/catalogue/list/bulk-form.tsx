import type { ChangeToMany } from '@rigshop/contracts/catalog';
import { MOST as MOST_OF_KIND } from '@rigshop/contracts/plain-fields';
import { QUANTITIES } from '@rigshop/contracts/read-measure';
import { showToast, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm } from '../../forms/change-form';
import { useFields } from '../../forms/use-fields';
import { useCategories, useCategoryOptions } from '../categories/use-categories';
import { readNumber } from '../product/attribute-values';
import { storedMeasure } from '../product/measure-values';
import { storedStamp } from '../product/product-values';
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
  if (action === 'keep' || action === 'stopKeeping') return { keepInStock: action === 'keep' };
  if (action === 'raise' || action === 'lower') return { pricePercent: action === 'raise' ? value : -value };
  if (action === 'warrantyMonths' || action === 'lowStockLevel') return { [action]: value };
  if (action === 'weightKg') return { weightKg: storedMeasure('weightKg', number) };
  if (action === 'greenStamp') return { greenStamp: storedStamp(number) };
  return action === 'category' ? { category: category || null } : { status: action };
}

export function BulkForm({ chosen, onDone }: { chosen: Chosen; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const categories = useCategoryOptions(useCategories().data ?? []);
  const form = useForm<Values>({
    defaultValues: { action: 'published', category: '', number: '' },
    shouldUnregister: true,
  });
  const { field, whole } = useFields(form);
  const action = useWatch({ control: form.control, name: 'action' });
  const apply = useChange(
    (change: ChangeToMany) => api('POST /admin/products/bulk', { body: { ...chosen, change } }),
    undefined,
    ({ changed }) => {
      showToast(t('products.bulk.done', { count: changed }));
      onDone();
    },
  );

  const mutate = form.handleSubmit((values) =>
    apply.mutate(changeOf({ ...values, number: values.number ?? '' })),
  );
  return (
    <ChangeForm change={{ ...apply, mutate }} submit={t('products.bulk.apply')}>
      <SelectField
        label={t('products.bulk.what')}
        {...field('action')}
        options={t('products.bulk.actions', { returnObjects: true })}
      />
      {action === 'category' && (
        <SelectField label={t('product.fields.category')} {...field('category')} options={categories} />
      )}
      {(action === 'raise' || action === 'lower') && (
        <TextField
          label={t('products.bulk.percent')}
          inputMode="decimal"
          {...field(
            'number',
            (typed) => readNumber(typed) > 0 && readNumber(typed) <= MOST[action],
            t('products.bulk.invalidPercent', { max: MOST[action] }),
          )}
        />
      )}
      {(action === 'warrantyMonths' || action === 'lowStockLevel') && (
        <TextField label={t(`product.fields.${action}`)} {...whole('number', 0, MOST[action])} />
      )}
      {action === 'weightKg' && (
        <TextField
          label={t('product.fields.weightKg')}
          inputMode="decimal"
          {...field(
            'number',
            (typed) => storedMeasure('weightKg', typed) !== null,
            t('product.invalidMeasure.weight', { most: QUANTITIES.weight.most }),
          )}
        />
      )}
      {action === 'greenStamp' && (
        <TextField
          label={t('product.fields.greenStamp')}
          inputMode="decimal"
          {...field(
            'number',
            (typed) => storedStamp(typed) !== null,
            t('product.invalidStamp', { most: MOST_OF_KIND.amount }),
          )}
        />
      )}
    </ChangeForm>
  );
}
