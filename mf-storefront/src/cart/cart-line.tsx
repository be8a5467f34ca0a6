import type { Quote } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { Link, MAX_QUANTITY, useCart, useTranslation, type CartItem } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Badge } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { Hint } from '@rigshop/ui/layout';
import { isShort, LineProblem } from '@rigshop/ui/line-problem';
import { ProductImage } from '@rigshop/ui/product-image';
import type { ReactNode } from 'react';
import styles from './cart-line.module.css';
import { useCartText } from './texts';

export function CartLine({
  item,
  quoted,
}: {
  item: CartItem;
  quoted: Quote['lines'][number] | undefined;
}): ReactNode {
  const { t } = useTranslation('storefront');
  const cartText = useCartText();
  const setQuantity = useCart((cart) => cart.setQuantity);
  const { name, price, imageUrl } = quoted?.onSale ? quoted : item;
  const { quantity } = item;
  const isProduct = item.type === 'product';
  // The stock is told only to a cart that has gone past it.
  const stock = quoted && isShort(quoted) ? Math.max(quoted.obtainable, 1) : MAX_QUANTITY;

  return (
    <li className={styles.line}>
      <ProductImage src={imageUrl} />
      <div className={styles.about}>
        <h2>
          <Link to={`/${item.type}s/${item.id}`}>{name}</Link>
        </h2>
        {isProduct ? <Hint>{lei(price)}</Hint> : <Badge tone="info">{t('service.scheduled')}</Badge>}
        {!isProduct && (
          <Link to={bookingPath(item.id)} className={styles.finish}>
            {t('service.finish')}
          </Link>
        )}
        {isProduct && price !== item.price && (
          <p className={styles.repriced}>{cartText('repriced', { price: lei(item.price) })}</p>
        )}
        {quoted && <LineProblem line={quoted} />}
      </div>
      {isProduct && (
        <div className={styles.amount}>
          <div className={styles.stepper}>
            <button
              type="button"
              aria-label={cartText('fewer', { name })}
              disabled={quantity <= 1}
              onClick={() => setQuantity(item, Math.min(quantity - 1, stock))}
            >
              <Icon name="minus" size={16} />
            </button>
            <output>{quantity}</output>
            <button
              type="button"
              aria-label={cartText('more', { name })}
              disabled={quantity >= stock}
              onClick={() => setQuantity(item, quantity + 1)}
            >
              <Icon name="plus" size={16} />
            </button>
          </div>
          <strong>{lei(price * quantity)}</strong>
        </div>
      )}
      <button
        type="button"
        className={styles.remove}
        aria-label={cartText('remove', { name })}
        onClick={() => setQuantity(item, 0)}
      >
        <Icon name="close" size={18} />
      </button>
    </li>
  );
}
