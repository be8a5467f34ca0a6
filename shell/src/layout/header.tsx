import { Link, NavLink, useCart, useLocation, useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Brand } from './brand';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch';
import { SearchBox } from './search-box';

const PAGES = {
  home: '/',
  products: '/products',
  builder: '/builder',
  services: '/services',
  business: '/business-services',
  about: '/about',
  contact: '/contact',
};

function onScroll(notify: () => void): () => void {
  window.addEventListener('scroll', notify, { passive: true });
  return () => window.removeEventListener('scroll', notify);
}

function Pages({ withCheckout }: { withCheckout: boolean }): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <nav aria-label={t('nav.name')}>
      {Object.entries(PAGES).map(([name, path]) => (
        <NavLink key={name} to={path}>
          {t(`nav.${name as keyof typeof PAGES}`)}
        </NavLink>
      ))}
      {withCheckout && (
        <NavLink to="/direct-checkout" className={styles.checkout}>
          {t('nav.checkout')}
        </NavLink>
      )}
    </nav>
  );
}

export function Header(): ReactNode {
  const { t } = useTranslation('shell');
  const count = useCart(({ items }) => items.reduce((total, { quantity }) => total + quantity, 0));
  const scrolled = useSyncExternalStore(
    onScroll,
    () => window.scrollY > 10,
    () => false,
  );
  const { key } = useLocation();

  return (
    <header className={styles.header} data-scrolled={scrolled}>
      <div className={styles.bar}>
        <Brand />
        <div className={styles.inline}>
          <Pages withCheckout={count > 0} />
          <SearchBox />
        </div>
        <LanguageSwitch />
        <Link
          to="/cart"
          className={styles.cart}
          aria-label={count > 0 ? t('cartCount', { count }) : t('nav.cart')}
        >
          <Icon name="bag" size={24} />
          {count > 0 && <span>{count}</span>}
        </Link>
        {/* A native disclosure opens with no script, and its key closes it on every navigation. */}
        <details key={key} className={styles.menu}>
          <summary aria-label={t('nav.menu')}>
            <Icon name="menu" size={24} />
          </summary>
          <div>
            <SearchBox />
            <Pages withCheckout={count > 0} />
          </div>
        </details>
      </div>
    </header>
  );
}
