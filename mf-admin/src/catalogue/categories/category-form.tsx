import type { Category } from '@rigshop/contracts/catalog';
import { sendJson, useLanguage } from '@rigshop/shell-api';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isFilled } from '../../forms/change-form';
import { useChange } from '../../forms/use-change';
import { differences, shownTexts, storedTexts } from '../product/differences';
import { useTexts } from '../use-texts';

type Values = Pick<Category, 'name' | 'keywords'> & { parent: string };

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
  const texts = useTexts();
  const language = useLanguage();
  const { register, handleSubmit, formState } = useForm<Values>({
    defaultValues: {
      name: shownTexts(category?.name),
      parent: category?.parent ?? '',
      keywords: category?.keywords ?? '',
    },
  });
  const save = useChange({
    of: 'list',
    send: (values: Values) =>
      category
        ? sendJson(
            `/api/admin/categories/${category.slug}`,
            differences(toFields(formState.defaultValues as Values), toFields(values)).change,
            { method: 'PATCH' },
          )
        : sendJson('/api/admin/categories', toFields(values)),
    done: texts.saved,
    onDone,
  });
  const hasChildren = all.some(({ parent }) => category && parent === category.slug);
  const parents = hasChildren
    ? []
    : all.filter(({ parent, slug }) => parent === null && slug !== category?.slug);

  return (
    <ChangeForm change={save} onSubmit={handleSubmit((values) => save.mutate(values))} submit={texts.save}>
      <Fields>
        <TextField
          label={texts.fields.name}
          maxLength={60}
          error={formState.errors.name?.ro && texts.required}
          {...register('name.ro', { validate: isFilled })}
        />
        <TextField label={texts.fields.nameEn} maxLength={60} {...register('name.en')} />
        <SelectField wide label={texts.categories.parent} {...register('parent')}>
          <option value="">{texts.categories.top}</option>
          {parents.map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name[language]}
            </option>
          ))}
        </SelectField>
        <TextField wide label={texts.categories.keywords} maxLength={300} {...register('keywords')} />
      </Fields>
    </ChangeForm>
  );
}
