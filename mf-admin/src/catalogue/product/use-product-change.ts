import type { ProductChangeInput } from '@rigshop/contracts/catalog';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange, type Change } from '../../forms/use-change';

export function useProductCall(id: number, onDone?: () => void): Change<object> {
  const { t } = useTranslation('admin');
  return {
    of: 'list',
    send: (change) => sendJson(`/api/admin/products/${id}`, change, { method: 'PATCH' }),
    done: t('saved'),
    onDone,
  };
}

/** A change that is saved at once, apart from the product's form. */
export function useProductChange(
  id: number,
  onDone?: () => void,
): UseMutationResult<unknown, Error, ProductChangeInput> {
  return useChange<ProductChangeInput>(useProductCall(id, onDone));
}
