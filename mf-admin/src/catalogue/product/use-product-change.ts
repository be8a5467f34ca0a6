import type { AdminProduct } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf } from '@rigshop/shell-api/client';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '../../forms/use-change';

/** A change that is saved at once, apart from the product's form. */
export function useProductChange(
  id: number,
  onDone?: () => void,
): UseMutationResult<AdminProduct, Error, BodyOf<'PATCH /admin/products/:id'>> {
  const { t } = useTranslation('admin');
  return useChange((body) => api('PATCH /admin/products/:id', { params: { id }, body }), t('saved'), onDone);
}
