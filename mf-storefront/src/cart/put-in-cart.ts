import { showToast, useCart, useTranslation, type CartItem } from '@rigshop/shell-api';
import { MAX_CART_LINES } from '@rigshop/ui/cart-lines';

/** Says whether the item went in. */
export function usePutInCart(): (item: Omit<CartItem, 'quantity'>) => boolean {
  const { t } = useTranslation('storefront');
  return (item) => {
    const { items, add } = useCart.getState();
    const hasRoom = items.length < MAX_CART_LINES;
    if (hasRoom) add(item);
    else showToast(`${t('product.addFailed')} ${t('product.cartFull', { count: MAX_CART_LINES })}`, 'danger');
    return hasRoom;
  };
}
