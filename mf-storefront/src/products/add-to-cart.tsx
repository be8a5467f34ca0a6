import type { Product } from '@rigshop/contracts/catalog';
import { showToast, useCart, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Icon } from '@rigshop/ui/icon';
import type { ReactNode } from 'react';

export function useIsInCart({ id }: Product): boolean {
  return useCart(({ items }) => items.some((item) => item.type === 'product' && item.id === id));
}

export function AddToCart({ product, on }: { product: Product; on: 'card' | 'page' }): ReactNode {
  const { t } = useTranslation('storefront');
  const { id, name, price, imageUrl, inStock } = product;
  const inCart = useIsInCart(product);
  // Until the page has hydrated, a click would do nothing.
  const ready = useCart(({ loaded }) => loaded);

  function add(): void {
    useCart.getState().add({ id, type: 'product', name, price, imageUrl });
    showToast(t(on === 'card' ? 'product.added' : 'product.addedOnPage', { name }));
  }

  return (
    <Button
      look={on === 'card' ? 'secondary' : 'primary'}
      disabled={!ready || inCart || !inStock}
      onClick={add}
    >
      <Icon name={inCart ? 'check' : 'bag'} />
      {t(inCart ? 'product.inCart' : inStock ? 'product.add' : 'availability.sold_out')}
    </Button>
  );
}
