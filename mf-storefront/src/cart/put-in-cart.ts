import { showToast, useCart, useTranslation, type CartItem } from '@rigshop/shell-api';

export const MAX_LINES = 100;

export function useIsInCart(type: CartItem['type'], id: number): boolean {
  return useCart(({ items }) => items.some((item) => item.type === type && item.id === id));
}

/** Says whether the item went in. A cart longer than the server takes could never be ordered. */
export function usePutInCart(): (item: Omit<CartItem, 'quantity'>) => boolean {
  const { t } = useTranslation('storefront');
  return (item) => {
    const { items, add } = useCart.getState();
    const hasRoom = items.length < MAX_LINES;
    if (hasRoom) add(item);
    else showToast(`${t('product.addFailed')} ${t('product.cartFull', { count: MAX_LINES })}`, 'danger');
    return hasRoom;
  };
}
