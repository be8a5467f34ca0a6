import { Link, useLocation, useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { Container } from '@rigshop/ui/layout';
import { createContext, useContext, useEffect, useState, type ReactNode } from 'react';
import styles from './navigation.module.css';

/** How many entries a phone shows without opening the menu. The style sheet has the same number. */
const ALWAYS_SHOWN = 3;

const ClaimSection = createContext<(section: string | null) => void>(() => {});

/** For a page whose address lies under another entry than the one that it belongs to. */
export function useSection(section: string): void {
  const claim = useContext(ClaimSection);
  useEffect(() => {
    claim(section);
    return () => claim(null);
  }, [claim, section]);
}

interface NavigationProps {
  entries: { path: string; name: string }[];
  /** Who is signed in, and the way out. */
  account: ReactNode;
  children: ReactNode;
}

export function Navigation({ entries, account, children }: NavigationProps): ReactNode {
  const { t } = useTranslation('admin');
  const { pathname, key } = useLocation();
  const [claimed, claim] = useState<string | null>(null);
  // Tied to one entry of the history, so that going anywhere closes the menu.
  const [openAt, setOpenAt] = useState<string | null>(null);
  const isOpen = openAt === key;
  const section = claimed ?? pathname.split('/')[2] ?? '';
  const isFolded = entries.findIndex(({ path }) => path === section) >= ALWAYS_SHOWN;

  return (
    <>
      <div className={styles.strip}>
        <Container>
          <nav className={styles.bar} aria-label={t('area')} data-open={isOpen}>
            <button
              type="button"
              className={styles.toggle}
              aria-expanded={isOpen}
              data-current={isFolded}
              onClick={() => setOpenAt(isOpen ? null : key)}
            >
              <Icon name={isOpen ? 'close' : 'menu'} size={18} />
              {t('desk.all')}
            </button>
            {entries.map(({ path, name }) => (
              <Link key={path} to={`/admin/${path}`} aria-current={path === section ? 'page' : undefined}>
                {name}
              </Link>
            ))}
            <div className={styles.account}>{account}</div>
          </nav>
        </Container>
      </div>
      <ClaimSection value={claim}>{children}</ClaimSection>
    </>
  );
}
