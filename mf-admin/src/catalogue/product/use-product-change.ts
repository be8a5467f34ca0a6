import type { ProductChangeInput } from '@rigshop/contracts/catalog';
import { sendJson } from '@rigshop/shell-api';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '../../forms/use-change';
import { useTexts } from '../use-texts';

/** A change that is saved at once, apart from the product's form. */
export function useProductChange(
  id: number,
  onDone?: () => void,
): UseMutationResult<unknown, Error, ProductChangeInput> {
  return useChange({
    of: 'list',
    send: (change: ProductChangeInput) => sendJson(`/api/admin/products/${id}`, change, { method: 'PATCH' }),
    done: useTexts().saved,
    onDone,
  });
}
