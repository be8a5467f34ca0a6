import type { Category, NewCategory } from '@rigshop/contracts/catalog';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { differences } from '../../forms/differences';
import { EditForm } from '../../forms/edit-form';
import { useEdit } from '../../forms/use-edit';
import { shownTexts, storedTexts } from '../product/both-languages';
import { MeasureFields } from '../product/measure-fields';
import { toMeasures, toMeasureValues, type MeasureValues } from '../product/measure-values';
import { categoryChoices } from './use-categories';

type Values = Pick<Category, 'name' | 'keywords'> & MeasureValues & { parent: string };

function toValues(category: Category | undefined): Values {
  return {
    name: shownTexts(category?.name),
    parent: category?.parent ?? '',
    keywords: category?.keywords ?? '',
    ...toMeasureValues(category),
  };
}

function toFields({ name, parent, keywords, ...measures }: Values): NewCategory {
  return { name: storedTexts(name), parent: parent || null, keywords, ...toMeasures(measures) };
}

function toCall(opened: Category | undefined, typed: Values): Call {
  if (!opened) return api('POST /admin/categories', { body: toFields(typed) });
  const body = differences(toFields(toValues(opened)), toFields(typed), { read: opened, byPart: ['name'] });
  return api('PATCH /admin/categories/:slug', { params: { slug: opened.slug }, body });
}

interface CategoryFormProps {
  category?: Category;
  all: Category[];
  onDone: () => void;
}

export function CategoryForm({ category, all, onDone }: CategoryFormProps): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const editing = useEdit({ stored: category, toValues, toCall, done: t('saved'), onDone });
  const { field, filled } = editing;
  const chosenParent = useWatch({ control: editing.form.control, name: 'parent' });
  const labels = {
    ...t('product.fields', { returnObjects: true }),
    parent: t('categories.parent'),
    keywords: t('categories.keywords'),
  };
  const hasChildren = all.some(({ parent }) => category && parent === category.slug);
  const parents = hasChildren
    ? []
    : all.filter(({ parent, slug }) => parent === null && slug !== category?.slug);

  return (
    <EditForm editing={editing} labels={labels}>
      <Fields>
        <TextField label={t('product.fields.name')} maxLength={60} {...filled('name.ro')} />
        <TextField label={t('product.fields.nameEn')} maxLength={60} {...field('name.en')} />
        <SelectField
          wide
          label={t('categories.parent')}
          {...field('parent')}
          options={categoryChoices(parents, language)}
        >
          <option value="">{t('categories.top')}</option>
        </SelectField>
        <TextField wide label={t('categories.keywords')} maxLength={300} {...field('keywords')} />
      </Fields>
      <Hint>{t('categories.measuresHint')}</Hint>
      <MeasureFields field={field} defaults={all.find(({ slug }) => slug === chosenParent)} />
    </EditForm>
  );
}
