import { useCart, type CartItem } from '@rigshop/shell-api';

/** A cart longer than the server takes could never be ordered. */
export const MAX_CART_LINES = 100;

export function useIsInCart(type: CartItem['type'], id: number): boolean {
  return useCart(({ items }) => items.some((item) => item.type === type && item.id === id));
}
