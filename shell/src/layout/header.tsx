import { Link, NavLink, useCart, useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Brand } from './brand';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch';

function onScroll(notify: () => void): () => void {
  window.addEventListener('scroll', notify, { passive: true });
  return () => window.removeEventListener('scroll', notify);
}

export function Header(): ReactNode {
  const { t } = useTranslation('shell');
  const count = useCart(({ items }) => items.reduce((total, { quantity }) => total + quantity, 0));
  const scrolled = useSyncExternalStore(
    onScroll,
    () => window.scrollY > 10,
    () => false,
  );

  return (
    <header className={styles.header} data-scrolled={scrolled}>
      <div className={styles.bar}>
        <Brand />
        <nav aria-label={t('nav.name')}>
          <NavLink to="/" className={styles.roomy} end>
            {t('nav.home')}
          </NavLink>
          <NavLink to="/products">{t('nav.products')}</NavLink>
          {count > 0 && (
            <NavLink to="/direct-checkout" className={styles.roomy}>
              {t('nav.checkout')}
            </NavLink>
          )}
        </nav>
        <LanguageSwitch />
        <Link
          to="/cart"
          className={styles.cart}
          aria-label={count > 0 ? t('cartCount', { count }) : t('nav.cart')}
        >
          <Icon name="bag" size={24} />
          {count > 0 && <span>{count}</span>}
        </Link>
      </div>
    </header>
  );
}
