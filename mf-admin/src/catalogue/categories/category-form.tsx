import type { Category } from '@rigshop/contracts/catalog';
import { sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { isFilled } from '../../forms/change-form';
import { differences } from '../../forms/differences';
import { EditForm } from '../../forms/edit-form';
import { useEdit } from '../../forms/use-edit';
import { shownTexts, storedTexts } from '../product/both-languages';

type Values = Pick<Category, 'name' | 'keywords'> & { parent: string };

function toValues(category: Category | undefined): Values {
  return {
    name: shownTexts(category?.name),
    parent: category?.parent ?? '',
    keywords: category?.keywords ?? '',
  };
}

function toFields({ name, parent, keywords }: Values): Record<string, unknown> {
  return { name: storedTexts(name), parent: parent || null, keywords };
}

export function CategoryForm({
  category,
  all,
  onDone,
}: {
  category?: Category;
  all: Category[];
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const editing = useEdit({
    stored: category,
    toValues,
    toEdit: (opened, typed) =>
      opened
        ? differences(toFields(toValues(opened)), toFields(typed), { read: opened, byPart: ['name'] })
        : { change: toFields(typed) },
    of: 'list',
    send: (body) =>
      category
        ? sendJson(`/api/admin/categories/${category.slug}`, body, { method: 'PATCH' })
        : sendJson('/api/admin/categories', body),
    done: t('saved'),
    onDone,
  });
  const { register, formState } = editing.form;
  const labels = {
    name: t('product.fields.name'),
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
        <TextField
          label={t('product.fields.name')}
          maxLength={60}
          error={formState.errors.name?.ro && t('required')}
          {...register('name.ro', { validate: isFilled })}
        />
        <TextField label={t('product.fields.nameEn')} maxLength={60} {...register('name.en')} />
        <SelectField wide label={t('categories.parent')} {...register('parent')}>
          <option value="">{t('categories.top')}</option>
          {parents.map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name[language]}
            </option>
          ))}
        </SelectField>
        <TextField wide label={t('categories.keywords')} maxLength={300} {...register('keywords')} />
      </Fields>
    </EditForm>
  );
}
