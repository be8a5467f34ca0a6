import { Outlet, useLocation, useNavigation, useToasts, useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { useEffect, useRef, type ReactNode } from 'react';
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
  const { pathname, search, hash } = useLocation();
  const busy = useNavigation().state !== 'idle';
  const main = useRef<HTMLElement>(null);
  const page = `${pathname}${hash} ${new URLSearchParams(search).get('page')}`;
  const shownPage = useRef(page);

  // A new page starts at its top, for the eye and for the keyboard. A changed filter keeps both where they are.
  useEffect(() => {
    if (shownPage.current === page) return;
    shownPage.current = page;
    const section = document.getElementById(hash.slice(1));
    if (section) section.scrollIntoView();
    else window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [page, hash]);

  return (
    <div className={styles.frame}>
      <a className={styles.skip} href="#content">
        {t('skip')}
      </a>
      <Header />
      <main id="content" ref={main} tabIndex={-1} aria-busy={busy}>
        <Outlet />
      </main>
      <Footer />
      <Toasts />
    </div>
  );
}
