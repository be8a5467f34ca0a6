import type { Product } from '@rigshop/contracts/catalog';
import { showToast, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { useIsInCart } from '@rigshop/ui/cart-lines';
import type { ReactNode } from 'react';
import { usePutInCart } from '../cart/put-in-cart';

export function AddToCart({ product, on }: { product: Product; on: 'card' | 'page' }): ReactNode {
  const { t } = useTranslation('storefront');
  const { id, name, price, imageUrl } = product;
  const isOnSale = product.inStock || product.supplierDays;
  const inCart = useIsInCart('product', id);
  const putInCart = usePutInCart();

  function add(): void {
    if (putInCart({ id, type: 'product', name, price, imageUrl }))
      showToast(t(on === 'card' ? 'product.added' : 'product.addedOnPage', { name }));
  }

  return (
    <Button
      look={on === 'card' ? 'secondary' : 'primary'}
      icon={inCart ? 'check' : 'bag'}
      disabled={inCart || !isOnSale}
      onClick={add}
    >
      {t(inCart ? 'product.inCart' : isOnSale ? 'product.add' : 'availability.sold_out')}
    </Button>
  );
}
