import type { Category } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, readPage } from '@rigshop/shell-api/client';
import type { Labels } from '@rigshop/ui/fields';
import { useRead } from '@rigshop/ui/queries';
import type { UseQueryResult } from '@tanstack/react-query';

async function readAll(offset = 0): Promise<Category[]> {
  const { rows, total } = await readPage(api('GET /admin/categories', { query: { limit: 200, offset } }));
  const read = offset + rows.length;
  return rows.length > 0 && read < total ? [...rows, ...(await readAll(read))] : rows;
}

export function useCategories(): UseQueryResult<Category[]> {
  return useRead(api('GET /admin/categories'), { queryFn: () => readAll() });
}

export function categoryChoices(categories: Category[], language: Language): [slug: string, label: string][] {
  return categories.map(({ slug, parent, name }) => [slug, `${parent ? '\u2003' : ''}${name[language]}`]);
}

/** `current` may be a category that a script gave a product, and that is not in the list. */
export function useCategoryOptions(categories: Category[], current?: string | null): Labels {
  const { t } = useTranslation('admin');
  const choices = categoryChoices(categories, useLanguage());
  if (current && !categories.some(({ slug }) => slug === current)) choices.push([current, current]);
  return [['', t('categories.without')], ...choices];
}
