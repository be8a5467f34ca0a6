import { Outlet, useCart, useLocation, useNavigation, useToasts, useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { useEffect, useRef, type ReactNode } from 'react';
import { ScrollRestoration } from 'react-router-dom';
import { ChatLauncher } from '../chat/launcher';
import { Footer } from './footer';
import { Header } from './header';
import styles from './layout.module.css';

function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className={styles.toasts} aria-live="polite">
      {toasts.map(({ id, message, tone }) => (
        <p key={id} data-tone={tone}>
          <Icon name={tone === 'success' ? 'check' : 'info'} />
          {message}
        </p>
      ))}
    </div>
  );
}

export function Layout(): ReactNode {
  const { t } = useTranslation('shell');
  const { pathname } = useLocation();
  const busy = useNavigation().state !== 'idle';
  const hydrated = useCart(({ loaded }) => loaded);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  // A new page starts at its top for the keyboard, as it does for the eye.
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div className={styles.frame} data-hydrated={hydrated}>
      <a className={styles.skip} href="#content">
        {t('skip')}
      </a>
      <Header />
      <main id="content" ref={main} tabIndex={-1} aria-busy={busy}>
        <Outlet />
      </main>
      <Footer />
      <ChatLauncher />
      <Toasts />
      <ScrollRestoration />
    </div>
  );
}
