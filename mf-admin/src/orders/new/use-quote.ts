import type { Quote } from '@rigshop/contracts/orders';
import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import { api } from '@rigshop/shell-api/client';
import { useRead } from '@rigshop/ui/queries';
import { useDebounced } from '@rigshop/ui/use-debounced';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useWatch, type Control } from 'react-hook-form';
import { isComplete, toStaffLines } from '../lines/typed-lines';
import type { Typed } from './order-values';

/** `isCurrent` is false while the quote is still for what was typed a moment ago. */
export function useQuote(control: Control<Typed>): { quote: UseQueryResult<Quote>; isCurrent: boolean } {
  const [lines, deliveryMethod, locker, { city, county }, hasBilling, asCompany, couponCode] = useWatch({
    control,
    name: ['lines', 'deliveryMethod', 'locker', 'shippingAddress', 'hasBilling', 'asCompany', 'couponCode'],
  });
  const [cui, country] = useWatch({ control, name: ['company.cui', 'billingAddress.country'] });
  const items = toStaffLines(lines.filter(isComplete));
  const wanted = {
    items,
    deliveryMethod,
    lockerId: locker?.id,
    withLockers: true,
    city,
    county,
    asCompany: hasBilling && asCompany,
    cui: hasBilling && asCompany && isRomanianTaxNumber(cui, { country }) ? cui : null,
    couponCode: couponCode.trim() || null,
  };
  const typed = items.length > 0 ? JSON.stringify(wanted) : '';
  const asked = useDebounced(typed);
  const quote = useRead(
    api('POST /admin/order-previews', { body: JSON.parse(asked || '{}') as typeof wanted }),
    {
      enabled: asked !== '',
      placeholderData: asked === '' ? undefined : keepPreviousData,
    },
  );
  return { quote, isCurrent: typed === asked && !quote.isPlaceholderData && !quote.isPending };
}
