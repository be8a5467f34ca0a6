import type { Product, Service } from '@rigshop/contracts/catalog';
import type { ChatReply } from '@rigshop/contracts/chat';
import { formatEuro, lei, toBani } from '@rigshop/money';
import { Link, showToast, useCart, useSettings } from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { MAX_CART_LINES, useIsInCart } from '@rigshop/ui/cart-lines';
import { Icon } from '@rigshop/ui/icon';
import type { ReactNode } from 'react';
import styles from './cards.module.css';
import { useChatText } from './texts';

interface CardProps {
  offer: Product | Service;
  to: string;
  price: ReactNode;
  children: ReactNode;
}

function Card({ offer: { name, imageUrl }, to, price, children }: CardProps): ReactNode {
  return (
    <li className={styles.card}>
      <span className={styles.picture}>
        {imageUrl ? <img src={imageUrl} alt="" /> : <Icon name="chip" size={28} />}
      </span>
      <Link to={to}>{name}</Link>
      <p>{price}</p>
      {children}
    </li>
  );
}

function Amount({ ron }: { ron: number }): ReactNode {
  const { eurPerRon } = useSettings().payments;
  return (
    <>
      <strong>{lei(ron)}</strong> {`~${formatEuro(toBani(ron), eurPerRon)}`}
    </>
  );
}

function ProductCard({ product }: { product: Product }): ReactNode {
  const t = useChatText();
  const { id, name, price, imageUrl, slug, availability } = product;
  const inCart = useIsInCart('product', id);
  const label = inCart ? t('inCart') : t('add');

  function add(): void {
    const cart = useCart.getState();
    if (inCart) return;
    if (cart.items.length < MAX_CART_LINES) cart.add({ id, type: 'product', name, price, imageUrl });
    else showToast(t('cartFull'), 'danger');
  }

  const shownPrice = (
    <>
      <Amount ron={price} /> {availability === 'few_left' && `· ${t('fewLeft')}`}
    </>
  );
  return (
    <Card offer={product} to={`/products/${slug}`} price={shownPrice}>
      <button
        type="button"
        className={styles.action}
        aria-label={`${label}: ${name}`}
        aria-disabled={inCart}
        onClick={add}
      >
        <Icon name={inCart ? 'check' : 'bag'} size={16} />
        {label}
      </button>
    </Card>
  );
}

function ServiceCard({ service }: { service: Service }): ReactNode {
  const t = useChatText();
  const price = (
    <>
      {t('from')} <Amount ron={service.price} />
    </>
  );
  return (
    <Card offer={service} to={`/services/${service.id}`} price={price}>
      <Link
        className={styles.action}
        to={bookingPath(service.id)}
        aria-label={`${t('book')}: ${service.name}`}
      >
        <Icon name="calendar" size={16} />
        {t('book')}
      </Link>
    </Card>
  );
}

/** What a reply offers beside its text. These come from the catalogue, and are the only links in the chat. */
export function Cards({ reply: { products, services, links } }: { reply: ChatReply }): ReactNode {
  if (products.length + services.length + links.length === 0) return null;
  return (
    <ul className={styles.cards}>
      {links.map(({ label, path }) => (
        <li key={path}>
          <Link className={styles.link} to={path}>
            {label}
            <Icon name="arrow" size={16} />
          </Link>
        </li>
      ))}
      {products.map((product) => (
        <ProductCard key={product.id} product={product} />
      ))}
      {services.map((service) => (
        <ServiceCard key={service.id} service={service} />
      ))}
    </ul>
  );
}
