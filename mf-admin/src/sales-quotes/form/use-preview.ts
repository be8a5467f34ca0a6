import type { SalesQuotePrices } from '@rigshop/contracts/orders';
import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import { api } from '@rigshop/shell-api/client';
import { useRead } from '@rigshop/ui/queries';
import { useDebounced } from '@rigshop/ui/use-debounced';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useWatch, type Control } from 'react-hook-form';
import { isComplete, toStaffLines } from '../../orders/lines/typed-lines';
import { feeOf, type Typed } from './quote-values';

/** `isCurrent` is false while the prices are still for what was typed a moment ago. */
export function usePreview(
  control: Control<Typed>,
  revises: number | undefined,
): { preview: UseQueryResult<SalesQuotePrices>; isCurrent: boolean } {
  const [lines, deliveryMethod, deliveryFee, hasAddress, county, cui, country] = useWatch({
    control,
    name: [
      'lines',
      'deliveryMethod',
      'deliveryFee',
      'hasAddress',
      'shippingAddress.county',
      'company.cui',
      'billingAddress.country',
    ],
  });
  const wanted = {
    items: toStaffLines(lines.filter(isComplete)),
    deliveryMethod,
    deliveryFee: feeOf({ deliveryMethod, deliveryFee }),
    county: hasAddress ? county : '',
    cui: isRomanianTaxNumber(cui, { country }) ? cui : null,
    revises,
  };
  const typed = wanted.items.length > 0 ? JSON.stringify(wanted) : '';
  const asked = useDebounced(typed);
  const preview = useRead(
    api('POST /admin/sales-quote-previews', { body: JSON.parse(asked || '{}') as typeof wanted }),
    { enabled: asked !== '', placeholderData: asked === '' ? undefined : keepPreviousData, gcTime: 0 },
  );
  return { preview, isCurrent: typed === asked && !preview.isPlaceholderData && !preview.isPending };
}
