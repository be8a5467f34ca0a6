import {
  Outlet,
  useCart,
  useLocation,
  useNavigation,
  useToasts,
  useTranslation,
  type FrameProps,
  type OwnFrame,
} from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { useEffect, useRef, type ReactNode } from 'react';
import { ScrollRestoration, useMatches } from 'react-router-dom';
import { ChatLauncher } from '../chat/launcher';
import { Footer } from './footer';
import { Header } from './header';
import { LanguageSwitch } from './language-switch';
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

function ShopFrame({ children }: FrameProps): ReactNode {
  return (
    <>
      <Header />
      {children}
      <Footer />
      <ChatLauncher />
    </>
  );
}

export function Layout(): ReactNode {
  const { t } = useTranslation('shell');
  const { pathname } = useLocation();
  const busy = useNavigation().state !== 'idle';
  const hydrated = useCart(({ loaded }) => loaded);
  const { Frame = ShopFrame } = (useMatches().find(({ handle }) => handle)?.handle ??
    {}) as Partial<OwnFrame>;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  // A new page starts at its top for the keyboard, as it does for the eye.
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div data-hydrated={hydrated}>
      <a className={styles.skip} href="#content">
        {t('skip')}
      </a>
      <Frame languageSwitch={<LanguageSwitch />}>
        <main id="content" className={styles.main} ref={main} tabIndex={-1} aria-busy={busy}>
          <Outlet />
        </main>
      </Frame>
      <Toasts />
      <ScrollRestoration />
    </div>
  );
}
