import type { Category } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { getPage, useLanguage, useTranslation } from '@rigshop/shell-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

async function readAll(offset = 0): Promise<Category[]> {
  const { rows, total } = await getPage<Category>(`/api/admin/categories?limit=200&offset=${offset}`);
  const read = offset + rows.length;
  return rows.length > 0 && read < total ? [...rows, ...(await readAll(read))] : rows;
}

export function useCategories(): UseQueryResult<Category[]> {
  return useQuery({ queryKey: ['list', 'categories'], queryFn: () => readAll() });
}

export function categoryChoices(categories: Category[], language: Language): [slug: string, label: string][] {
  return categories.map(({ slug, parent, name }) => [slug, `${parent ? '\u2003' : ''}${name[language]}`]);
}

/** `current` may be a category that a script gave a product, and that is not in the list. */
export function CategoryOptions({
  categories,
  current,
}: {
  categories: Category[];
  current?: string | null;
}): ReactNode {
  const { t } = useTranslation('admin');
  const unlisted = current && !categories.some(({ slug }) => slug === current) ? [[current, current]] : [];
  return [['', t('categories.without')], ...categoryChoices(categories, useLanguage()), ...unlisted].map(
    ([slug, label]) => (
      <option key={slug} value={slug}>
        {label}
      </option>
    ),
  );
}
